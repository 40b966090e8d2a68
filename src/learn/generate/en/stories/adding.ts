import type { Story } from "../../types.js";

const TO_DO = {
  "verb item other size":
    "read,page,poem,5-120|wash,dish,pot,3-30|solve,math problem,riddle,3-40|sell,ticket,poster,5-90|plant,tree,bush,3-50|deliver,package,letter,4-60|write,invitation,thank-you note,3-30|paint,chair,table,2-15|wrap,present,basket,2-20|fold,shirt,towel,3-25|collect,can,bottle,10-200|bake,cookie,cupcake,6-60|grade,test,essay,4-40|watch,episode,movie,2-20|learn,word,song,4-50|pack,box,bag,3-40|fix,bike,scooter,2-15|inflate,balloon,beach ball,4-60|sew,button,patch,3-30|peel,potato,carrot,3-30|water,plant,tree,3-30",
};

export const ADDING_STORIES: Story[] = [
  {
    model: "parts",
    weight: 4,
    cast: {
      "item place one two size":
        "student,in the class,boys,girls,5-20|child,at the camp,girls,boys,10-90|apple,in the basket,red,green,3-40|marble,in the jar,blue,yellow,5-90|seat,in the theater,taken,empty,20-300|person,at the concert,adults,children,30-900|animal,on the farm,cows,goats,5-90|book,on the shelf,fiction,nonfiction,5-80|car,in the lot,black,white,5-90|flower,in the vase,roses,lilies,3-20|fish,in the tank,striped,spotted,3-30|peach,in the crate,ripe,unripe,5-60|egg,in the basket,brown,white,3-30|ticket,in the box,used,unused,10-200|pet,at the shelter,dogs,cats,5-50|tree,in the park,pines,oaks,10-150|bulb,on the string,working,burnt out,4-50|question,on the test,easy,hard,4-30|worker,at the plant,men,women,20-400|room,in the hotel,occupied,vacant,10-120|cookie,on the tray,frosted,plain,4-30|bird,on the lake,ducks,geese,4-60|shell,in the bucket,whole,broken,3-40|player,in the club,beginners,experts,4-40|sock,in the drawer,clean,dirty,4-20|vote,in the ballot box,in favor,against,30-900",
    },
    say: {
      whole: [
        "there ++be # {item:s} {place}|{A} +count # {item:s} {place}",
        "how many {item:s} ++be [there ]{place}[ {inAll}]|(what +be|{find}) the total number of {item:s}",
      ],
      first: [
        "# of the {item:s} [{place} ]++be {one}|of the {item:s} {place}, # ++be {one}",
        "how many [of the {item:s} |of them ]++be {one}",
        "some of them ++be {one}",
      ],
      second: [
        "the (other|remaining) # [{item:s} ]++be {two}",
        "how many [of the {item:s} |of them ]++be {two}",
        "the (rest|others) ++be {two}",
      ],
      gap: [
        "",
        "how many more [of the ]{item:s} ++be {one} than {two}|how many fewer [of the ]{item:s} ++be {two} than {one}",
      ],
    },
    noise: "there ++be #whole {item2:s} {place2}|{A} +see # {item2:s} {place2}",
  },
  {
    model: "threeParts",
    weight: 3,
    cast: {
      "item place one two three":
        "student,in the survey,like soccer,like tennis,like swimming|child,in the school,walk to school,ride the bus,come by car|guest,at the dinner,choose fish,choose chicken,choose pasta|camper,at the camp,go hiking,go rowing,stay in the cabins|musician,in the band,play the flute,play the drums,play the trumpet|customer,at the stand,order vanilla,order chocolate,order mango|voter,in the town,vote for Lee,vote for Diaz,vote for Hill|pupil,in the grade,study French,study Spanish,study German|visitor,at the fair,come on foot,come by bike,come by train|bird,in the aviary,eat seeds,eat fruit,eat insects|worker,at the mill,work mornings,work afternoons,work nights",
    },
    say: {
      whole: ["there ++be # {item:s} {place}", "how many {item:s} ++be [there ]{place}"],
      first: ["# [of the ]{item:s} [{place} ]++{one}"],
      second: ["# [{item:s} ]++{two}"],
      third: ["the (other|remaining) # ++{three}", "how many {item:s} ++{three}", "the (rest|others) ++{three}"],
      pair: ["", "how many {item:s} [either ]++{one} or ++{two}"],
      gap: ["", "how many more {item:s} ++{one} than ++{two}|how many fewer {item:s} ++{two} than ++{one}"],
    },
  },
  {
    model: "goal",
    weight: 4,
    cast: TO_DO,
    say: {
      need: [
        "{A} (has to|needs to|wants to|plans to|must) {verb}¦ # {item:s}§|{A} has # {item:s} to {verb}",
        "how many {item:s} did {A} have to {verb} {inAll}",
      ],
      otherNeed: ["{A} (has to|needs to|wants to|plans to|must) {verb}¦ # {other:s}§|{A} has # {other:s} to {verb}"],
      done: [
        "{A} already {verb:ed} # [of the ]{item:s}|{A} {verb:ed} # {item:s} (yesterday|on Monday|in the morning)",
        "how many {item:s} did {A} {verb} already",
        "{A} already {verb:ed} some of the {item:s}",
      ],
      later: [
        "(later|then|after a break) {A} {verb:ed} # more {item:s}",
        "how many {item:s} did {A} {verb} after the break",
        "after a break {A} {verb:ed} some more",
      ],
      rest: [
        "{A} still has # {item:s} [left ]to {verb}",
        "how many more {item:s} does {A} (have|need) to {verb}|how many {item:s} (are left|remain|does {A} still have) to {verb}",
      ],
      finalRest: [
        "now {A} has # {item:s} left to {verb}",
        "how many {item:s} does {A} (still have|have left) to {verb}|how many more {item:s} must {A} {verb}",
      ],
      gap: ["", "how many more {item:s} than {other:s} did {A} have to {verb} {atFirst}"],
      surplus: ["", "how many more {item:s} than {other:s} does {A} still have to {verb}"],
    },
    noise: "{B} {verb:ed} #done {item:s}|{A} {verb:ed} #done {other:s}",
  },
  {
    model: "goal",
    weight: 1.5,
    cast: {
      dish: "cake|bread|soup|pudding|pie|pancake|muffin|stew",
      stuff: "flour|sugar|milk|water|oats|rice|butter|cream|raisins|cocoa",
      unit: "cup|cup|spoon|ounce|scoop",
      size: "2-8",
    },
    intro: "{A} is (making|following|trying) a [new ]{dish} recipe",
    say: {
      need: [
        "the recipe (calls for|needs|takes)¦ # {unit:s} of {stuff}§",
        "how many {unit:s} of {stuff} does the recipe call for",
      ],
      otherNeed: ["the recipe (calls for|needs|takes)¦ # {unit:s} of {stuff2}§"],
      done: [
        "{A} has [already ](added|mixed in|poured in|measured out) # {unit:s} of {stuff}",
        "how many {unit:s} of {stuff} has {A} added so far",
      ],
      rest: [
        "{A} still needs to add # {unit:s} of {stuff}",
        "how (many more {unit:s} of|much more) {stuff} (does {A} need|should {A} add)",
      ],
      gap: ["", "how many more {unit:s} of {stuff} than {stuff2} does the recipe (need|call for)"],
      both: ["", "how many {unit:s} of {stuff} and {stuff2} does the recipe take {inAll}"],
      surplus: ["", "how many more {unit:s} of {stuff} than {stuff2} are still to be added"],
    },
  },
  {
    model: "goal",
    weight: 1.5,
    cast: {
      "route unit go size":
        "trail,mile,hike,2-15|race,kilometer,run,2-12|trip,mile,drive,20-300|river route,kilometer,paddle,3-30|bike path,mile,ride,3-25|climb,meter,climb,50-900|flight,mile,fly,100-900|course,yard,swim,20-200",
    },
    say: {
      need: [
        "{A:p} {route} is # {unit:s} long|{A} sets out on a {route} of # {unit:s}",
        "how long is the [whole ]{route}",
      ],
      done: ["{A} {go:ed} # {unit:s} (before lunch|and stopped to rest|at first)", "how far did {A} {go} so far"],
      later: ["then {A} {go:ed} (another #|# more) {unit:s}"],
      rest: [
        "{A} has # {unit:s} (left|to go)",
        "how (much farther|many more {unit:s}) does {A} have to {go}|how far is {A} from the end",
      ],
      finalRest: ["", "how many {unit:s} (are left|does {A} have left to {go})"],
    },
    noise: "{A} rested for # minutes|{B} {go:ed} #done {unit:s}|{A} is carrying # bottles of water",
  },
  {
    model: "measures",
    weight: 5,
    cast: {
      "thing unit adj more less noun size step":
        "tower,inch,tall,taller,shorter,height,10-60,2-20|sunflower,centimeter,tall,taller,shorter,height,40-180,3-50|rope,foot,long,longer,shorter,length,6-80,2-25|ribbon,inch,long,longer,shorter,length,8-60,2-20|kite string,meter,long,longer,shorter,length,15-90,2-30|garden,foot,wide,wider,narrower,width,8-50,2-15|pool,foot,deep,deeper,shallower,depth,3-9,2-6|dog,year,old,older,younger,age,2-9,2-6|house,year,old,older,newer,age,5-80,2-40|speech,minute,long,longer,shorter,length,4-30,2-15|fence,yard,long,longer,shorter,length,10-120,3-40|pencil,centimeter,long,longer,shorter,length,5.5-14.5/0.1,0.5-4.5/0.1|tree,foot,tall,taller,shorter,height,8-70,2-25|essay,word,long,longer,shorter,length,100-800,20-200|snowman,inch,high,higher,lower,height,20-60,2-18|walk to school,block,long,longer,shorter,length,3-15,2-9",
    },
    say: {
      big: [
        "{A:p} {thing} +be # {unit:s} {adj}|the {noun} of {A:p} {thing} +be # {unit:s}",
        "how {adj} +be {A:p} {thing}|what +be the {noun} of {A:p} {thing}",
      ],
      small: ["{B:p} {thing} +be # {unit:s} {adj}", "how {adj} +be {B:p} {thing}|what +be the {noun} of {B:p} {thing}"],
      gap: [
        "{A:p} {thing} +be # {unit:s} {more} than {B:n}'s|{B:p} {thing} +be # {unit:s} {less} than {A:n}'s",
        "how (much|many {unit:s}) {more} +be {A:p} {thing} than {B:n}'s|how (much|many {unit:s}) {less} +be {B:p} {thing} than {A:n}'s",
      ],
      third: ["{C:p} {thing} +be # {unit:s} {adj}", "how {adj} +be {C:p} {thing}"],
      lead: ["{C:p} {thing} +be # {unit:s} {more} than {B:n}'s|{B:p} {thing} +be # {unit:s} {less} than {C:n}'s"],
      sum: ["", "what +be the (total|combined) {noun} of {A:n}'s and {B:n}'s {thing:s}"],
    },
  },
  {
    model: "measures",
    weight: 2,
    cast: {
      "one two three unit size step":
        "the dog,the cat,the goat,pound,8-20,5-40|the pumpkin,the melon,the squash,pound,4-15,2-12|the red box,the blue box,the green box,kilogram,3-40,2-15|the suitcase,the backpack,the trunk,pound,8-25,4-25|the calf,the lamb,the foal,kilogram,15-40,5-45|the book,the notebook,the atlas,gram,90-400,20-300|the bear,the wolf,the deer,pound,70-120,50-300|the parcel,the letter,the tube,ounce,1.5-6.5/0.25,2.25-9/0.25",
    },
    say: {
      big: ["{one} +weigh # {unit:s}", "how much +do {one} weigh|what +be the weight of {one}"],
      small: ["{two} +weigh # {unit:s}", "how (much|many {unit:s}) +do {two} weigh"],
      gap: [
        "{one} (+weigh # {unit:s} more|+be # {unit:s} heavier) than {two}|{two} (+weigh # {unit:s} less|+be # {unit:s} lighter) than {one}",
        "how much (heavier +be {one}|more +do {one} weigh) than {two}|how much (lighter +be {two}|less +do {two} weigh) than {one}",
      ],
      third: ["{three} +weigh # {unit:s}", "how much +do {three} weigh"],
      lead: ["{three} +be # {unit:s} heavier than {two}|{two} +weigh # {unit:s} less than {three}"],
      sum: ["together {one} and {two} ++weigh # {unit:s}", "how much ++do {one} and {two} weigh (together|{inAll})"],
    },
  },
  {
    model: "level",
    weight: 0.25,
    cast: {
      "level unit up down size":
        "the temperature,degree,rise,drop,30-80|the water level,inch,rise,fall,20-90|the price of the stock,dollar,go up,go down,20-200|the team's score,point,increase,decrease,20-90|the balloon's height,meter,increase,decrease,50-400|the depth of the snow,centimeter,grow,drop,15-60|the puppy's weight,ounce,go up,go down,20-90",
    },
    say: {
      start: ["on Monday {level} was # {unit:s}", "what was {level} on Monday"],
      rise: ["on Tuesday {level} {up:ed} by # {unit:s}", "by how (much|many {unit:s}) did {level} {up} on Tuesday"],
      peak: ["by Tuesday night {level} was # {unit:s}", "what was {level} on Tuesday night"],
      fall: [
        "on Wednesday {level} {down:ed} by # {unit:s}",
        "by how (much|many {unit:s}) did {level} {down} on Wednesday",
      ],
      end: ["by Wednesday night {level} was # {unit:s}", "what was {level} on Wednesday night"],
      net: ["", "how much higher was {level} on Wednesday night than on Monday"],
    },
  },
];
