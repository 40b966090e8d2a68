import type { Story } from "../../types.js";

export const CHANGING_STORIES: Story[] = [
  {
    model: "flow",
    weight: 4,
    cast: {
      "item place in out size":
        "person,on the bus,get on,get off,2-25|rider,on the subway car,board,step off,3-40|child,in the pool,jump in,climb out,2-20|car,in the lot,drive in,drive out,3-70|guest,at the hotel,check in,check out,5-90|bird,on the wire,land,fly away,2-30|shopper,in the store,come in,leave,3-60|student,in the band,join,quit,2-25|skater,on the rink,come on,go off,2-30|plane,at the airport,land,take off,3-40|family,in the building,move in,move out,2-20|ant,in the nest,crawl in,crawl out,10-300|patient,in the waiting room,arrive,go home,2-18|runner,in the race,enter,drop out,4-80|ship,in the port,dock,sail away,2-25|passenger,in the elevator,step in,step out,2-7|bat,in the cave,fly in,fly out,10-200|camper,at the site,arrive,pack up,3-40|seal,on the rock,climb up,slide off,2-25|reader,in the library,walk in,walk out,3-40",
    },
    say: {
      start: [
        "there were # {item:s} {place}|# {item:s} were {place}[ {atFirst}]",
        "how many {item:s} were {place} ({atFirst}|before)",
        "some {item:s} were {place}",
      ],
      loss: [
        "[soon |then ]# [{item:s} ]{out:ed}|# {item:s} {out:ed} (and|while|but) #gain [others |new ones ]{in:ed}",
        "how many {item:s} {out:ed}",
        "some [of them ]{out:ed}",
      ],
      gain: ["# [more |other |new ]{item:s} {in:ed}", "how many {item:s} {in:ed}", "some [more ]{item:s} {in:ed}"],
      end: [
        "(now there are|that left|afterwards there were) # {item:s} {place}",
        "how many {item:s} (are {place} now|were {place} after that)",
      ],
      net: [
        "",
        "how many more {item:s} {in:ed} than {out:ed}|how many more {item:s} are {place} now than before|by how many did the number of {item:s} {place} (grow|increase)",
      ],
      drop: [
        "",
        "how many more {item:s} {out:ed} than {in:ed}|how many fewer {item:s} are {place} now than before|how many fewer {item:s} {in:ed} than {out:ed}",
      ],
    },
  },
  {
    model: "flow",
    weight: 4,
    cast: {
      "item place in out":
        "app,on {his} phone,install,delete|song,on {his} playlist,add,remove|toy,in {his} toy box,put in,take out|book,on {his} shelf,add,give away|card,in {his} binder,buy,trade away|plant,on {his} balcony,buy,throw out|photo,on {his} camera,take,erase|email,in {his} inbox,receive,delete|fish,in {his} pond,add,sell|dress,in {his} closet,sew,donate|coin,in {his} purse,find,spend|tool,in {his} shed,buy,lend out|cake,in {his} shop,bake,sell|life,in a video game,gain,lose|sock,in {his} drawer,buy,throw away|log,on {his} woodpile,chop,burn|hen,on {his} farm,buy,sell|poster,on {his} wall,hang up,take down|can,in {his} pantry,buy,open|worm,in {his} bait box,dig up,use|name,on {his} list,write down,cross out|pin,on {his} jacket,add,lose",
    },
    say: {
      start: [
        "{A} had # {item:s} {place}",
        "how many {item:s} did {A} have ({atFirst}|before)",
        "{A} had some {item:s} {place}",
      ],
      loss: [
        "{A} {out:ed} # (of them|{item:s}|old {item:s})|{A} {out:ed} # {item:s} and {in:ed} #gain (new ones|more|others)",
        "how many {item:s} did {A} {out}",
        "{A} {out:ed} (some|a few)[ of them]",
      ],
      gain: [
        "[{next} ]{A} {in:ed} # (new ones|more|new {item:s}|{item:s})",
        "how many [new ]{item:s} did {A} {in}",
        "{A} {in:ed} some (more|new ones)",
      ],
      end: [
        "(now {A} has|after that {A} had|this left {A:o} with) # {item:s}",
        "how many {item:s} (does {A} have|are {place}) now|how many {item:s} did {A} end up with",
      ],
      net: [
        "",
        "how many more {item:s} did {A} {in} than {out}|how many more {item:s} does {A} have now than {atFirst}|how many fewer {item:s} did {A} {out} than {in}",
      ],
      drop: [
        "",
        "how many more {item:s} did {A} {out} than {in}|how many fewer {item:s} does {A} have now than (before|{atFirst})|how many more {item:s} did {A} {out} than {he} {in:ed}",
      ],
    },
    noise: "{B} had #start {item:s}|{A} {in2:ed} #gain {item2:s}",
  },
  {
    model: "drawnTwice",
    weight: 5,
    cast: {
      "item verb one two":
        "dollar,spend,on food,on games|dollar,spend,at the fair,at the mall|cookie,eat,in the morning,at night|ticket,use,on the Ferris wheel,on the bumper cars|sticker,give,to {his} sister,to {his} brother|egg,use,for breakfast,for baking|page,fill,with drawings,with stories|apple,sell,on Saturday,on Sunday|balloon,hang,in the hall,in the garden|seed,plant,in the front yard,in the back yard|stamp,use,on letters,on parcels|candy,hand out,at school,at home|bead,use,for a necklace,for a bracelet|flyer,deliver,on Oak Street,on Elm Street|brick,use,for a path,for a wall|marble,lose,at recess,after school|meter of cloth,use,for curtains,for cushions|liter of fuel,burn,on the way out,on the way back|token,spend,on pinball,on racing games|cupcake,sell,before noon,after noon|crayon,lose,in the spring,in the fall|carrot,feed,to the rabbits,to the horses|book,donate,to the library,to the hospital|tile,lay,in the kitchen,in the bathroom|rose,put,in vases,in bouquets",
    },
    say: {
      start: ["{A} (had|had|started with|got) # {item:s}", "how many {item:s} did {A} (have {atFirst}|start with)"],
      first: [
        "{A} {verb:ed}¦ # {item:s}§ {one}",
        "how many {item:s} did {A} {verb} {one}",
        "{A} {verb:ed} some {item:s} {one}",
      ],
      second: [
        "{A} {verb:ed}¦ # [{item:s} ]§{two}",
        "how many {item:s} did {A} {verb} {two}",
        "{A} {verb:ed} some [more ]{two}",
      ],
      gap: [
        "{A} {verb:ed} # more {item:s} {one} than {two}|{A} {verb:ed} # fewer {item:s} {two} than {one}",
        "how many more {item:s} did {A} {verb} {one} than {two}|how many (fewer|less) {item:s} did {A} {verb} {two} than {one}",
      ],
      left: [
        "{A} (has|had|still has) # {item:s} left|{A} was left with # {item:s}",
        "how many {item:s} (does {A} have left|are left|does {A} still have|remain)",
      ],
      used: ["", "how many {item:s} did {A} {verb} {inAll}"],
      surplus: ["", "how many more {item:s} does {A} have left than {he} {verb:ed} {one}"],
    },
    noise: "{B} had #start {item:s}|{A} also had #start {item2:s}",
  },
  {
    model: "drawnTwice",
    weight: 3,
    cast: {
      "item one two":
        "cookie,eat,give away|cake,sell,eat|eraser,lose,give away|peach,can,sell|card,sell,trade|tomato,cook,freeze|sheet of paper,use,recycle|muffin,share,freeze|shell,paint,break|pencil,lend out,lose|fish,release,cook|plum,dry,eat|dollar,spend,donate|balloon,pop,sell|letter,mail,tear up|egg,boil,drop",
    },
    say: {
      start: ["{A} had # {item:s}", "how many {item:s} did {A} have {atFirst}"],
      first: ["{A} {one:ed} # (of them|{item:s})", "how many {item:s} did {A} {one}", "{A} {one:ed} some"],
      second: ["{A} {two:ed} #[ {item:s}]", "how many {item:s} did {A} {two}", "{A} {two:ed} some of the others"],
      gap: [
        "",
        "how many more {item:s} did {A} {one} than {two}|how many fewer {item:s} did {A} {two} than {one}|how many more {item:s} did {A} {one} than {he} {two:ed}",
      ],
      left: [
        "(only|just) # {item:s} (are|were) left|{A} has # [{item:s} ]left",
        "how many {item:s} (does {A} have left|are left)",
      ],
      used: ["", "how many {item:s} did {A} {one} or {two}"],
    },
  },
  {
    model: "twoStocks",
    weight: 5,
    cast: {
      "item other out in":
        "pen,book,sell,buy|rose,lily,throw away,pick|cookie,cracker,eat,buy|red marble,green marble,lose,win|stamp,coin,give away,collect|goat,sheep,sell,buy|doll,puzzle,donate,get|pie,cake,sell,bake|pencil,eraser,lose,find|tomato,potato,cook,dig up|comic,poster,trade away,buy|shell,rock,drop,find|game,song,delete,download|plate,cup,break,buy|apple,pear,eat,pick|shirt,hat,give away,receive",
    },
    say: {
      start: ["{A} had¦ # {item:s}§ at first", "how many {item:s} did {A} have {atFirst}"],
      start2: ["{A} had¦ # {other:s}§ at first", "how many {other:s} did {A} have {atFirst}"],
      loss: ["{A} {out:ed} # {item:s}", "how many {item:s} did {A} {out}", "{A} {out:ed} some {item:s}"],
      gain: ["{A} {in:ed} # [more ]{other:s}", "how many {other:s} did {A} {in}", "{A} {in:ed} some [more ]{other:s}"],
      end: ["now {A} has¦ # {item:s}§", "how many {item:s} does {A} have (now|left)"],
      end2: ["now {A} has¦ # {other:s}§", "how many {other:s} does {A} have now"],
      startGap: ["", "how many more {item:s} than {other:s} did {A} have {atFirst}"],
      endGap: ["", "how many more {other:s} than {item:s} does {A} have now"],
      endSum: ["", "how many {item:s} and {other:s} does {A} have now"],
    },
  },
  {
    model: "parts",
    topic: "change",
    weight: 3,
    cast: {
      "item event state fine":
        "egg,crack,on the way home,whole|balloon,pop,during the party,full of air|candle,go out,in the wind,burning|apple,rot,in the cellar,good|seedling,die,in the frost,alive|glass,break,in the move,unbroken|ice cube,melt,in the sun,frozen|pin,fall,on the first roll,standing|leaf,blow away,in the storm,on the branch|bulb,burn out,over the winter,working|snowman,melt,by noon,standing|marble,roll away,on the stairs,in the bag|chick,run off,at dawn,in the coop|cookie,burn,in the oven,fit to eat|kite,crash,in the gust,flying|tadpole,swim away,overnight,in the bucket",
    },
    say: {
      whole: [
        "there were # {item:s}[ {atFirst}]|{A} had # {item:s}",
        "how many {item:s} were there ({atFirst}|before)",
      ],
      first: [
        "# (of the {item:s}|{item:s}) {event:ed} {state}",
        "how many {item:s} {event:ed}",
        "some of the {item:s} {event:ed} {state}",
      ],
      second: [
        "# {item:s} are still {fine}|only # are still {fine}",
        "how many {item:s} (are still {fine}|did not {event})",
      ],
      gap: ["", "how many more {item:s} {event:ed} than are still {fine}"],
    },
    noise: "# {item2:s} {event2:ed} {state2}|there were also #whole {item2:s}",
  },
  {
    model: "parts",
    topic: "change",
    cast: {
      "who unit size":
        "{A:p} plant,centimeter,3-40|the oak sapling,inch,4-30|{A:p} hair,inch,2-9|the icicle,centimeter,2-20|the bamboo,foot,2-12|{A:p} scarf,inch,5-30|the snake,inch,4-25",
    },
    say: {
      first: ["last month {who} measured # {unit:s}", "how many {unit:s} did it measure last month"],
      second: ["since then {who} has grown [by ]# {unit:s}", "how (much|many {unit:s}) (did it grow|has it grown)"],
      whole: ["now {who} measures # {unit:s}", "how many {unit:s} does it measure now"],
    },
    noise: "{who2} measures #whole {unit2:s}",
  },
  {
    model: "goal",
    topic: "change",
    cast: { wish: "bike|scooter|watch|guitar|tent|coat|camera|game|telescope|present", size: "4-60" },
    say: {
      need: [
        "{A} wants [to buy ]a {wish} that costs $#|{A} needs $# for a new {wish}",
        "how much does the {wish} cost",
      ],
      otherNeed: ["a {wish2} costs $#"],
      done: ["{A} has [already ]saved $#|{A} has $#[ so far]", "how much has {A} saved"],
      later: ["{his} {relative} gives {him} $#|{A} earns another $#"],
      rest: [
        "{A} is $# short of the price of the {wish}|{A} needs $# more to buy the {wish}",
        "how much more [money ](does {A} need|must {A} save) for the {wish}",
      ],
      finalRest: ["", "how much [more ]does {A} still need for the {wish}"],
    },
  },
];
