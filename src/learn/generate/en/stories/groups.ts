import type { Story } from "../../types.js";
import { HELD, KINDS, MADE, PACKED } from "../settings.js";

// `+verb` and `++verb` (plural) take the tense of the whole problem.
const IN_EACH =
  "{each} {pack} (+have|+hold|+contain) # {item:s}|there ++be # {item:s} in {each} {pack}|{each} {pack} +have # {item:s} (in it|inside)|a {pack} (+hold|+contain) # {item:s}|the {item:s} come in {pack:s} of #|there ++be # {item:s} per {pack}|# {item:s} (fit|go) in {each} {pack}";
const HOW_MANY_EACH =
  "how many {item:s} ++be [there ]in each {pack}|how many {item:s} +do (each|a) {pack} (hold|have|contain)|{find} the number of {item:s} (in each|per) {pack}";
const PACK_NOISE =
  "{A} [also ]+have # {pack2:s} of {item2:s}|{A} [also ]+{get} #total {item2:s}|a {pack2} of {item2:s} +cost $#|{each} {pack} +cost $#|{each} {pack} +weigh # (ounces|pounds)|{B} +have #total {item:s}|{item2:s} come in {pack2:s} of #size";
const GET = { get: "buy|buy|have|have|get|order|bring|receive|find|pick up" };
const HOLDERS = "there ++be # {holder:s} {place}|# {holder:s} ++be {place}|{place}[,] there ++be # {holder:s}";
const PER_HOLDER =
  "there ++be # {item:s} {in} {each} {holder}|{each} {holder} +have # {item:s}|# {item:s} ++be {in} {each} {holder}|{in} {each} {holder} there ++be # {item:s}";

export const GROUP_STORIES: Story[] = [
  {
    model: "groups",
    weight: 3,
    cast: { ...PACKED, ...GET },
    say: {
      groups: [
        "{A} +{get} # {pack:s} of {item:s}|{A} +{get} # {pack:s} of {item:s}|{A} +{get} # {pack:s} with #size {item:s} in each|{A} +{get} # {pack:s} of #size {item:s}[ each]|{A} +{get} # {pack:s}, each (holding|containing|with) #size {item:s}",
        "how many {pack:s} [of {item:s} ]+do {A} {get}",
      ],
      total: [
        "{A} +{get} # {item:s}[ {inAll}]|{A} +{get} a total of # {item:s}",
        "how many {item:s} +do {A} {get}[ {inAll}]|how many {item:s} +do {A} have {inAll}|(what is|{find}) the total number of {item:s} {A} +{get}",
      ],
      size: [IN_EACH, HOW_MANY_EACH],
    },
    noise: PACK_NOISE,
  },
  {
    model: "groups",
    cast: PACKED,
    say: {
      size: [IN_EACH, HOW_MANY_EACH],
      total: [
        "{A} (+need|+want) # {item:s}[ for a party| for school| for the fair]",
        "how many {item:s} are [there ]in #groups [such ]{pack:s}|how many {item:s} (would|will) #groups {pack:s} hold|if {A} buys #groups {pack:s}, how many {item:s} will {A} (get|have)",
      ],
      groups: ["", "how many {pack:s} (should|must|will) {A} (buy|get|order)|how many {pack:s} +do {A} need[ to buy]"],
    },
    noise:
      "{each} {pack} +cost $#|the store +have # {pack2:s} of {item2:s}|a {pack2} of {item2:s} +hold #size|{B} +need #total {item2:s}",
  },
  {
    model: "groups",
    weight: 3,
    cast: HELD,
    say: {
      groups: [
        HOLDERS,
        "how many {holder:s} ++be there[ {place}]|{find} the number of {holder:s}|how many {holder:s} do the {item:s} fill",
      ],
      total: [
        "there ++be # {item:s} {place}|there ++be # {item:s} {inAll}|{A} +count # {item:s} {place}",
        "how many {item:s} ++be there[ {inAll}]|how many {item:s} ++be {place}|how many {item:s} ++be {in} all the {holder:s}|(what is|{find}) the total number of {item:s}",
      ],
      size: [
        PER_HOLDER,
        "how many {item:s} ++be {in} each {holder}|how many {item:s} +do each {holder} have",
        "{each} {holder} +have the same number of {item:s}|the {item:s} ++be (split|divided|spread) {equally} among the {holder:s}",
      ],
    },
    noise:
      "there ++be # {holder2:s} {place2}|there ++be #total {item2:s} {place2}|{A} +spend # minutes {place}|# of the {item:s} ++be new|{A} (+take|+make) # (photos|sketches) {place}",
  },
  {
    model: "groups",
    weight: 2,
    cast: { ...MADE, size: "2-12" },
    say: {
      size: [
        "{A} (+use|+need) # {item:s} (for|to {make}) (each|a|every) {product}|{each} {product} (+take|+need|+require) # {item:s}|it +take # {item:s} to {make} a {product}",
        "how many {item:s} +do {A} use (for each|per) {product}|how many {item:s} ++go into each {product}",
      ],
      groups: [
        "{A} (+{make}|+want to {make}|+plan to {make}) # {product:s}",
        "how many {product:s} (can|could) {A} {make}|how many {product:s} will {A} be able to {make}",
      ],
      total: [
        "{A} (+have|+use|+buy) # {item:s}[ for {his} {product:s}]",
        "how many {item:s} +do {A} (need|use)[ {inAll}]|how many {item:s} ++be needed (for|to {make}) #groups {product:s}|how many {item:s} will {A} need",
      ],
    },
    noise:
      "{each} {product} +take # minutes to {make}|{A} +sell {each} {product} for $#|{A} [also ]+have #total {item2:s}|{A} +use # {item2:s} for a {product2}|{B} +{make2} # {product2:s}",
  },
  {
    model: "groups",
    cast: {
      "thing part size":
        "spider,leg,8|ant,leg,6|dog,leg,4|car,wheel,4|tricycle,wheel,3|bicycle,wheel,2|hexagon,side,6|triangle,corner,3|starfish,arm,5|guitar,string,6|violin,string,4|flower,petal,5-12|ladybug,spot,2-9|table,leg,4|shirt,button,4-9|truck,tire,6-18/2|ladder,rung,6-14|stool,leg,3|bee,wing,4|fan,blade,3-6|crab,claw,2|dresser,drawer,3-8",
    },
    say: {
      size: ["(a|each|every) {thing} has # {part:s}|{thing:s} have # {part:s} each"],
      total: [
        "{A} +count # {part:s} on some {thing:s}|a group of {thing:s} has # {part:s} {inAll}",
        "how many {part:s} do #groups {thing:s} have[ {inAll}]|how many {part:s} are there on #groups {thing:s}",
      ],
      groups: ["", "how many {thing:s} are there"],
    },
    noise: "a {thing2} has #size2 {part2:s}",
  },
  {
    model: "groups",
    weight: 2,
    cast: PACKED,
    say: {
      total: [
        "there ++be # {item:s} in #groups [identical |equal |full ]{pack:s}|#groups {pack:s} (++hold|++contain) # {item:s}[ {inAll}]|{A} +fill #groups {pack:s} {equally} with # {item:s}",
      ],
      size: ["", HOW_MANY_EACH],
      newTotal: ["", "how many {item:s} (are in|would be in|will fit in) #newGroups [such ]{pack:s}"],
      newGroups: [
        "",
        "how many {pack:s} are needed for #newTotal {item:s}|how many {pack:s} would #newTotal {item:s} fill",
      ],
    },
    noise: "{each} {pack} +cost $#|there ++be # {pack2:s} of {item2:s}",
  },
  {
    model: "groupsAndExtra",
    cast: PACKED,
    say: {
      groups: [
        "{A} +have # [full ]{pack:s} of {item:s}|{A} +have # {pack:s} with #size {item:s} in each",
        "how many [full ]{pack:s} +do {A} have",
        "{A} +have some {pack:s} of {item:s}",
      ],
      size: [IN_EACH, HOW_MANY_EACH, "all the {pack:s} ++be the same size"],
      extra: [
        "{A} also +have # (loose|extra|single) {item:s}|{A} also +have # {item:s} that ++be not in a {pack}",
        "how many loose {item:s} +do {A} have",
        "{A} also +have some loose {item:s}",
      ],
      grand: ["{A} +have # {item:s} {inAll}", "how many {item:s} +do {A} have[ {inAll}]"],
      total: ["", "how many {item:s} ++be in the {pack:s}"],
    },
    noise: PACK_NOISE.replace("+{get}", "+have"),
  },
  {
    model: "groupsAndExtra",
    cast: PACKED,
    say: {
      extra: [
        "{A} [already ]had # {item:s}|{A} started with # {item:s}",
        "how many {item:s} did {A} have {atFirst}",
        "{A} had some {item:s}",
      ],
      groups: [
        "[then ]{A} (bought|got) # [new ]{pack:s} of {item:s}|{B} gave {A:o} # {pack:s} of {item:s}",
        "how many {pack:s} did {A} get",
        "{A} bought some {pack:s} of {item:s}",
      ],
      size: [IN_EACH, HOW_MANY_EACH],
      grand: ["now {A} has # {item:s}", "how many {item:s} does {A} have now"],
      total: ["", "how many (new {item:s} did {A} get|{item:s} were in the {pack:s})"],
    },
    noise: "{each} {pack} cost $#|{A} also bought # {item2:s}|{C} has #grand {item:s}",
  },
  {
    model: "groupsLessUsed",
    weight: 2,
    cast: { ...PACKED, ...GET, lose: "use|sell|lose|give away|donate|drop|hand out" },
    say: {
      groups: [
        "{A} {get:ed} # {pack:s} of {item:s}|{A} {get:ed} # {pack:s} of #size {item:s}[ each]",
        "how many {pack:s} did {A} {get}",
        "{A} {get:ed} some {pack:s} of {item:s}",
      ],
      size: [
        "{each} {pack} (had|held|contained) # {item:s}|there were # {item:s} in {each} {pack}",
        "how many {item:s} were in each {pack}",
      ],
      used: [
        "[{next} ]{A} {lose:ed} # [of the ]{item:s}",
        "how many {item:s} did {A} {lose}",
        "{A} {lose:ed} some of the {item:s}",
      ],
      left: [
        "{A} has # {item:s} left|now {A} has # {item:s}",
        "how many {item:s} (does {A} have left|are left|does {A} still have|remain)",
      ],
      total: ["", "how many {item:s} did {A} (have {atFirst}|start with)"],
    },
    noise: "{A} also {get:ed} # {item2:s}|{each} {pack} cost $#|{B} has #total {item2:s}",
  },
  {
    model: "groupsLessUsed",
    cast: {
      "holder item state opposite":
        "row,seat,empty,taken|shelf,book,new,old|crate,apple,rotten,good|carton,egg,cracked,not cracked|class,student,absent,present|floor,room,vacant,occupied|box,bulb,broken,working|tray,seedling,dead,alive|bus,passenger,standing,seated|basket,peach,unripe,ripe|page,problem,solved,unsolved|rack,bike,rented,available",
    },
    say: {
      groups: ["there ++be # {holder:s} (of|with) #size {item:s} each|there ++be # {holder:s}"],
      size: ["{each} {holder} +have # {item:s}"],
      used: ["# [of the ]{item:s} ++be {state}", "how many {item:s} ++be {state}"],
      left: ["# [of the ]{item:s} ++be {opposite}", "how many [of the ]{item:s} ++be {opposite}"],
      total: ["", "how many {item:s} ++be there {inAll}"],
    },
  },
  {
    model: "twoLots",
    weight: 2,
    cast: {
      ...PACKED,
      ...GET,
      "early late":
        "on Monday,on Tuesday|in the morning,in the afternoon|last week,this week|at the store,at the market|yesterday,today|for school,for home|in May,in June",
    },
    say: {
      first: ["{A} {get:ed}¦ # {pack:s} of {item:s}§ {early}"],
      second: [
        "{A} {get:ed}¦ # {pack:s}§ {late}",
        "how many {pack:s} did {A} {get} {late}",
        "{A} {get:ed} some more {late}",
      ],
      size: [IN_EACH, HOW_MANY_EACH],
      total: ["{A} {get:ed} # {item:s} {inAll}", "how many {item:s} did {A} {get}[ {inAll}]"],
      firstTotal: ["", "how many {item:s} did {A} {get} {early}"],
      secondTotal: ["", "how many {item:s} did {A} {get} {late}"],
      gap: [
        "",
        "how many more {item:s} did {A} {get} {early} than {late}|how many fewer {item:s} did {A} {get} {late} than {early}",
      ],
      lead: ["", "how many more {pack:s} did {A} {get} {early} than {late}"],
      groups: ["", "how many {pack:s} did {A} {get} {inAll}"],
    },
  },
  {
    model: "twoLots",
    cast: PACKED,
    say: {
      first: ["{A} +have # {pack:s} of {item:s}"],
      second: ["{B} +have # {pack:s}[ of {item:s}]", "how many {pack:s} +do {B} have"],
      size: [IN_EACH, HOW_MANY_EACH],
      total: ["together they ++have # {item:s}", "how many {item:s} ++do (they|{A:n} and {B:n}) have {inAll}"],
      firstTotal: ["", "how many {item:s} +do {A} have"],
      secondTotal: ["", "how many {item:s} +do {B} have"],
      gap: ["", "how many more {item:s} +do {A} have than {B}|how many fewer {item:s} +do {B} have than {A}"],
      lead: ["", "how many more {pack:s} +do {A} have than {B}"],
      groups: ["", "how many {pack:s} ++do they have {inAll}"],
    },
  },
  {
    model: "twoLots",
    cast: { ...PACKED, lose: "sell|give away|use up|donate|lose|ship" },
    say: {
      groups: ["{A} (had|bought) # {pack:s} of {item:s}"],
      first: ["{A} {lose:ed} # [of the ]{pack:s}"],
      size: [IN_EACH, HOW_MANY_EACH],
      secondTotal: ["{A} has # {item:s} left", "how many {item:s} (does {A} have left|does {A} still have|are left)"],
      firstTotal: ["", "how many {item:s} did {A} {lose}"],
      second: ["", "how many {pack:s} does {A} have left"],
    },
    noise: "{A} also has # {item2:s}|{each} {pack} cost $#",
  },
  {
    model: "mixedGroups",
    weight: 3,
    cast: KINDS,
    say: {
      groups: ["there ++be # {holder:s}|{A} (+see|+count) # {holder:s}", "how many {holder:s} ++be there"],
      first: [
        "{each} {holder} +have # {kind:s} and #second {other:s}|there ++be #second {other:s} and # {kind:s} in {each} {holder}|{each} {holder} +have # {kind:s}",
        "how many {kind:s} ++be in each {holder}",
      ],
      second: [
        "{each} {holder} +have # {other:s}",
        "how many {other:s} ++be in each {holder}",
        "{each} {holder} also +have some {other:s}",
      ],
      total: ["there ++be # {all:s} {inAll}", "how many ({all:s}|{kind:s} and {other:s}) ++be there {inAll}"],
      firstTotal: ["there ++be # {kind:s} {inAll}", "how many {kind:s} ++be there[ {inAll}]"],
      secondTotal: ["", "how many {other:s} ++be (there {inAll}|in all the {holder:s})"],
      gap: ["", "how many more {kind:s} than {other:s} ++be there {inAll}"],
      lead: ["", "how many more {kind:s} than {other:s} ++be in each {holder}"],
      size: ["", "how many {all:s} ++be in each {holder}"],
    },
  },
  {
    model: "twoKinds",
    weight: 3,
    cast: { ...PACKED, ...GET },
    say: {
      groups: ["{A} +{get}¦ # {pack:s} of {item:s}§", "how many {pack:s} of {item:s} +do {A} {get}"],
      total: ["{A} +{get}¦ # {item:s}§", "how many {item:s} +do {A} {get}"],
      groups2: ["{A} +{get}¦ # {pack2:s} of {item2:s}§", "how many {pack2:s} of {item2:s} +do {A} {get}"],
      total2: ["{A} +{get}¦ # {item2:s}§", "how many {item2:s} +do {A} {get}"],
      size: [
        "{each} {pack} of {item:s} (+have|+hold) #[ {item:s}]|{item:s} come in {pack:s} of #",
        "how many {item:s} ++be in each {pack}",
      ],
      size2: [
        "{each} {pack2} of {item2:s} (+have|+hold) #[ {item2:s}]|{item2:s} come in {pack2:s} of #",
        "how many {item2:s} ++be in each {pack2}",
      ],
      sum: ["", "how many {item:s} and {item2:s} +do {A} {get} {inAll}"],
      gap: [
        "",
        "how many more {item:s} than {item2:s} +do {A} {get}|how many fewer {item2:s} than {item:s} +do {A} {get}",
      ],
    },
  },
  {
    model: "twoKinds",
    cast: { ...PACKED, "big small": "large,small|big,little|red,blue|new,old|tall,short|square,round" },
    say: {
      groups: ["{A} +fill¦ # {big} {pack:s}§ with {item:s}", "how many {big} {pack:s} +do {A} fill"],
      groups2: ["{A} +fill¦ # {small} {pack:s}§ with {item:s}", "how many {small} {pack:s} +do {A} fill"],
      size: ["(a|each) {big} {pack} +hold # {item:s}", "how many {item:s} +do each {big} {pack} hold"],
      size2: ["(a|each) {small} {pack} +hold # {item:s}", "how many {item:s} +do each {small} {pack} hold"],
      total: ["{A} +put # {item:s} in {big} {pack:s}", "how many {item:s} ++be in the {big} {pack:s}"],
      total2: ["{A} +put # {item:s} in {small} {pack:s}", "how many {item:s} ++be in the {small} {pack:s}"],
      sum: ["there ++be # {item:s} {inAll}", "how many {item:s} (++be there|+do {A} pack) {inAll}"],
      allGroups: ["", "how many {pack:s} +do {A} fill {inAll}"],
    },
  },
  {
    model: "nested",
    weight: 2,
    cast: {
      "big mid item":
        "crate,box,pencil|bookcase,shelf,book|building,floor,apartment|truck,crate,melon|carton,pack,card|school,class,student|album,page,photo|garden,row,plant|train,car,seat|case,bag,cookie|league,team,player|street,house,window|field,tree,apple|cabinet,drawer,file|book,chapter,page|tray,plate,sandwich|farm,coop,hen|box,pouch,marble|tree,nest,egg",
    },
    say: {
      outer: ["there ++be # {big:s}", "how many {big:s} ++be there"],
      middle: [
        "{each} {big} +have # {mid:s}|there ++be # {mid:s} (per|to each) {big}",
        "how many {mid:s} +do each {big} have",
      ],
      inner: ["{each} {mid} +have # {item:s}|there ++be # {item:s} per {mid}", "how many {item:s} +do each {mid} have"],
      total: ["there ++be # {item:s} {inAll}", "how many {item:s} ++be there[ {inAll}]"],
      middles: ["", "how many {mid:s} ++be there {inAll}"],
      perOuter: ["", "how many {item:s} +do (each|a single) {big} have"],
    },
  },
];
