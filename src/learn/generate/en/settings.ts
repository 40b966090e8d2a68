// Tables of words that several stories share. Rows are split by `|` and cells by commas.
export const PACKED = {
  "item pack":
    "egg,carton|crayon,box|pencil,case|cookie,jar|apple,basket|orange,crate|marble,bag|sticker,sheet|baseball card,pack|" +
    "stamp,envelope|bead,pouch|muffin,tray|cupcake,box|rose,bouquet|tulip,vase|banana,bunch|candle,package|tennis ball,can|" +
    "battery,pack|nail,tin|seed,packet|photo,album|book,carton|toy car,bin|doughnut,box|peach,bucket|potato,sack|" +
    "bottle,case|coin,roll|button,jar|balloon,bag|cracker,packet|chocolate,box|marker,set|paper clip,tub|block,chest|" +
    "sandwich,cooler|strawberry,bowl|goldfish,tank|stick,bundle|eraser,box|napkin,stack|seashell,pail|piece of candy,bag|" +
    "piece of gum,pack|tomato,basket|brownie,pan|bagel,bag|ticket,booklet|light bulb,box|bottle cap,box|DVD,case|" +
    "hot dog,package|postcard,bundle|walnut,sack|golf ball,bucket|tea bag,tin|ornament,box|pear,bag|rock,crate|" +
    "T-shirt,parcel|plate,stack|cherry,cup|dumpling,steamer|puzzle piece,box|notebook,pile|lemon,net|granola bar,carton",
};

/** `in` is the word that goes before the holder. */
export const HELD = {
  "item holder in place size":
    "chair,row,in,in the hall,4-30|seat,row,in,in the theater,8-40|book,shelf,on,in the library,6-60|" +
    "student,classroom,in,in the school,15-35|player,team,on,in the league,5-18|passenger,bus,on,at the station,12-60|" +
    "tree,row,in,in the orchard,4-30|guest,table,at,at the wedding,4-12|apartment,floor,on,in the building,2-16|" +
    "room,floor,on,in the hotel,6-40|camper,tent,in,at the campsite,2-8|child,boat,in,on the lake,2-9|" +
    "egg,nest,in,in the marsh,2-8|bird,cage,in,in the pet store,2-12|fish,tank,in,at the aquarium,4-40|" +
    "cow,barn,in,on the ranch,8-50|horse,stable,in,on the farm,4-20|flower,pot,in,in the greenhouse,2-12|" +
    "apple,tree,on,in the yard,10-90|car,level,on,in the garage,15-90|house,street,on,in the village,6-40|" +
    "window,wall,in,in the castle,2-12|painting,gallery,in,in the museum,8-45|computer,lab,in,at the college,8-30|" +
    "page,chapter,in,in the book,6-40|song,album,on,in the collection,6-18|question,section,in,on the test,4-25|" +
    "bee,hive,in,on the farm,50-400|rider,car,in,on the roller coaster,2-8|singer,row,in,in the choir,5-16|" +
    "slice,pizza,in,at the party,4-12|desk,office,in,in the building,2-14|can,shelf,on,in the pantry,5-30|" +
    "cabbage,bed,in,in the garden,4-25|frog,pond,in,in the park,3-30|soldier,line,in,in the parade,6-24|" +
    "worker,crew,in,at the mine,4-20|locker,hallway,in,in the school,10-80|tourist,van,in,on the tour,5-14|" +
    "lamp,pole,on,along the road,2-6|candle,cake,on,in the bakery,3-12|sheep,pen,in,at the fair,3-25|" +
    "person,raft,on,on the river,4-10|episode,season,in,in the series,6-24|dancer,group,in,in the show,3-12",
};

export const MADE = {
  "item product make":
    "egg,cake,bake|apple,pie,bake|bead,necklace,make|bead,bracelet,make|cup of flour,loaf,bake|lemon,pitcher,make|" +
    "flower,wreath,make|button,coat,sew|nail,birdhouse,build|plank,shelf,build|block,tower,build|stick,kite,make|" +
    "ball of yarn,scarf,knit|yard of fabric,dress,sew|strawberry,smoothie,make|sheet of paper,booklet,make|" +
    "screw,chair,assemble|tomato,salad,prepare|potato,stew,cook|sticker,card,decorate|foot of ribbon,bow,tie|" +
    "scoop of ice cream,sundae,serve|slice of ham,sandwich,make|tile,mosaic,make|can of paint,room,paint|" +
    "battery,robot,build|stamp,package,mail|seed,flower bed,plant|spoon of sugar,pudding,make|shell,frame,decorate|" +
    "brick,wall,build|feather,mask,make|ounce of cheese,pizza,make|balloon,arch,make|carrot,soup,cook",
};

export const SHARED = {
  item:
    "cookie|candy|sticker|marble|pencil|apple|grape|cracker|balloon|crayon|card|stamp|cupcake|orange|toy|book|coin|" +
    "ticket|peanut|cherry|seashell|bead|eraser|lollipop|brownie|strawberry|piece of gum|sheet of paper|block|flower|" +
    "pretzel|bottle cap|banana|chocolate|ribbon|token|slice of pizza|plum|comic book|muffin",
  taker:
    "friend|friend|friend|student|child|cousin|classmate|guest|neighbor|teammate|grandchild|nephew|sister|camper|helper|scout",
};

export const DONE = {
  "verb item unit size":
    "read,page,day,5-40|read,book,month,2-9|read,chapter,night,2-5|write,page,hour,2-9|type,word,minute,20-80|" +
    "run,mile,day,2-10|run,lap,session,3-20|swim,lap,day,4-30|walk,kilometer,week,5-40|ride,mile,hour,6-18|" +
    "solve,problem,hour,5-30|do,push-up,day,10-50|do,sit-up,minute,10-40|bake,cake,day,2-15|bake,cookie,hour,12-60|" +
    "pick,apple,hour,20-90|plant,tree,day,3-25|paint,picture,week,2-9|wash,car,hour,2-8|fold,shirt,minute,2-7|" +
    "knit,hat,month,2-12|deliver,newspaper,day,20-90|sell,ticket,hour,5-40|drink,glass of water,day,3-9|" +
    "eat,apple,week,2-12|eat,almond,day,4-20|score,point,game,4-30|score,goal,season,3-25|catch,fish,trip,2-12|" +
    "collect,egg,day,4-30|collect,stamp,month,5-40|send,email,day,5-40|take,photo,day,6-50|learn,word,week,5-30|" +
    "watch,movie,month,2-9|mow,lawn,week,2-9|lay,brick,hour,20-90|pack,box,shift,10-70|burn,calorie,minute,4-14|" +
    "use,sheet of paper,day,3-20|make,bracelet,day,2-12|peel,potato,minute,2-6|climb,step,minute,20-70|" +
    "win,ticket,round,2-20|earn,star,level,2-9|grade,paper,hour,4-20|repair,bike,week,3-20|recycle,can,week,5-40",
};

export const PRODUCERS = {
  "maker verb item unit size":
    "machine,make,shirt,minute,2-12|machine,fill,bottle,minute,10-90|factory,produce,toy,day,50-900|printer,print,page,minute,8-45|" +
    "bakery,sell,loaf,day,20-200|hen,lay,egg,week,3-7|cow,give,liter of milk,day,8-30|pump,move,gallon of water,minute,5-60|" +
    "faucet,leak,ounce of water,hour,2-20|car,travel,mile,hour,25-70|train,cover,kilometer,hour,50-160|snail,crawl,inch,minute,2-9|" +
    "panda,eat,pound of bamboo,day,20-40|horse,eat,pound of hay,day,10-25|robot,sort,parcel,hour,30-300|plant,grow,centimeter,week,2-9|" +
    "restaurant,serve,meal,day,40-300|family,use,gallon of milk,month,3-12|ferry,carry,passenger,trip,20-200|" +
    "truck,haul,ton of sand,trip,2-15|wheel,make,turn,minute,10-90|bee,visit,flower,hour,20-90|library,lend,book,day,30-200|" +
    "farm,ship,crate,week,10-90|dog,eat,biscuit,day,2-8|copier,make,copy,second,2-5|elevator,rise,foot,second,4-20|" +
    "team,play,game,month,3-12|shop,repair,phone,day,4-25|clinic,see,patient,hour,3-15|whale,swim,mile,day,30-90",
};

export const GOODS = {
  "good price":
    "notebook,2-9|pen,2-6|book,4-25|toy car,2-12|doll,6-30|puzzle,4-20|kite,5-18|ball,2-15|cap,5-20|T-shirt,6-25|" +
    "scarf,7-30|backpack,12-50|sandwich,3-9|pizza,7-18|salad,4-11|cake,8-30|pie,5-15|movie ticket,6-15|poster,3-14|" +
    "mug,3-12|candle,2-12|plant,4-25|lamp,12-60|video game,15-60|board game,9-40|CD,5-18|magazine,2-8|umbrella,6-22|" +
    "calculator,7-35|towel,4-16|watermelon,3-9|bag of apples,2-9|box of crayons,2-8|pair of socks,2-9|pair of gloves,5-20|" +
    "jacket,25-90|helmet,15-50|paintbrush,2-9|necklace,9-60|flashlight,5-20|jar of honey,4-14|pack of cards,2-7|" +
    "candy bar,0.5-2.5/0.05|muffin,1.25-3.75/0.25|cup of cocoa,1.5-4.5/0.25|hot dog,1.5-4.95/0.05|ruler,0.45-1.95/0.05|" +
    "comic,1.99-6.99|bottle of juice,0.8-3.6/0.1|football,8.25-24.75/0.01|sweater,12.5-39.5/0.01|chair,20-95|skateboard,30-99",
};

export const KINDS = {
  "kind other all holder":
    "red marble,blue marble,marble,bag|rose,tulip,flower,vase|apple,orange,piece of fruit,basket|boy,girl,child,group|" +
    "mystery book,picture book,book,box|pen,pencil,item,case|gold bead,silver bead,bead,necklace|adult,child,person,boat|" +
    "chocolate cookie,oatmeal cookie,cookie,tray|goldfish,guppy,fish,tank|parrot,parakeet,bird,cage|fork,spoon,utensil,set|" +
    "red balloon,white balloon,balloon,bunch|math problem,spelling problem,problem,worksheet|carrot,onion,vegetable,crate|" +
    "hen,rooster,chicken,coop|cherry candy,lemon candy,candy,packet|student,teacher,person,bus|dime,nickel,coin,jar|" +
    "plain bagel,sesame bagel,bagel,box|large shell,small shell,shell,bucket|oak,maple,tree,row|car,truck,toy,bin",
};
