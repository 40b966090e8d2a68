import type { Story } from "../../types.js";
import { HELD, MADE, PACKED, SHARED } from "../settings.js";

const HAS = "{A} (+have|+have|+buy|+bring|+get) # {item:s}";
const AMONG =
  "{A} (+share|+divide|+split|+distribute) (them|the {item:s}) {equally} among # {taker:s}|{A} +give (them|the {item:s}) to # {taker:s}, the same number to each|{A} +want to (share|divide|hand out) the {item:s} {equally} among # {taker:s}|# {taker:s} ++share (them|the {item:s}) {equally}";
const EACH_GETS =
  "{A} +give # {item:s} to {each} {taker}|{each} {taker} (+get|+receive) #[ {item:s}]|{A} +give each of {his} {taker:s} # {item:s}";
const HOW_MANY_EACH =
  "how many [{item:s} ](+do|will) each {taker} (get|receive)|how many {item:s} +do {A} give [to ]each {taker}|how many {item:s} ++go to each {taker}";
const HOW_MANY_TAKERS =
  "how many {taker:s} (++get|++receive) {item:s}|how many {taker:s} (+do|can) {A} give {item:s} to|how many {taker:s} ++be there";
const SHARE_NOISE =
  "{A} [also ]+have #total {item2:s}|{A} +keep # {item2:s}|{B} +have #total {item:s}|the {item:s} ++cost $#total|{A} +give # {item2:s} to {his} {relative}|{A} +be # years old";
const PUT = { put: "put|pack|place|sort|arrange|store|put" };
const PER_PACK =
  "{A} +{put} # [{item:s} ]in {each} {pack}|{each} {pack} (+hold|can hold|+have room for) # {item:s}|{A} +{put} the {item:s} into {pack:s} of #[ each]";
const HOW_MANY_PACKS = "how many {pack:s} (+do|will) {A} (need|use|fill)|how many {pack:s} (can {A} fill|++be needed)";
const HOW_MANY_IN =
  "how many {item:s} (++be|++go|will be) in each {pack}|how many {item:s} +do {A} {put} in each {pack}";

export const SHARING_STORIES: Story[] = [
  {
    model: "groups",
    topic: "sharing",
    weight: 4,
    cast: SHARED,
    say: {
      total: [
        `${HAS}|${HAS}|{A} (+share|+divide|+split) # {item:s} {equally} among #groups {taker:s}|# {item:s} ++be (shared|divided) {equally} among {A:p} #groups {taker:s}`,
        "how many {item:s} +do {A} (need|give away|hand out|share)[ {inAll}]|how many {item:s} ++do the {taker:s} get {inAll}",
      ],
      groups: [`${AMONG}|{A} +have # {taker:s}`, HOW_MANY_TAKERS],
      size: [EACH_GETS, HOW_MANY_EACH, "{A} +give {each} {taker} the same number||"],
    },
    noise: SHARE_NOISE,
  },
  {
    model: "groups",
    topic: "sharing",
    weight: 3,
    cast: { ...PACKED, ...PUT },
    say: {
      total: [
        `${HAS}|{A} +have # {item:s} to {put} into {pack:s}|there ++be # {item:s} in {A:p} collection`,
        "how many {item:s} +do {A} {put}[ {inAll}]",
      ],
      groups: [
        "{A} +{put} the {item:s} {equally} (in|into) # {pack:s}|{A} +fill # {pack:s} {equally}|the {item:s} ++be (divided|organized|split) {equally} into # {pack:s}",
        HOW_MANY_PACKS,
      ],
      size: [PER_PACK, HOW_MANY_IN],
    },
    noise:
      "{A} [also ]+have #total {item2:s}|{A} +{put} # {item2:s} in a {pack2}|{B} +have # {pack:s}|{each} {pack} +cost $#|the job +take # minutes",
  },
  {
    model: "groups",
    topic: "sharing",
    weight: 2,
    cast: {
      "person group event size":
        "student,bus,a field trip,20-50|student,van,a trip to the zoo,5-12|child,team,a relay race,3-8|guest,table,a banquet,4-12|camper,cabin,summer camp,4-10|tourist,boat,a river tour,4-20|player,team,a tournament,5-11|scout,tent,a campout,2-6|person,car,a picnic,3-5|singer,row,a concert,6-15|volunteer,crew,a beach cleanup,3-12|skier,gondola,a ski trip,4-8|worker,shuttle,a conference,8-20|dancer,circle,a festival,5-12|pupil,group,a science fair,2-6",
    },
    say: {
      total: [
        "# {person:s} ++be going to {event}|there ++be # {person:s} at {event}|# {person:s} ++sign up for {event}",
        "how many {person:s} ++be (there|going)[ {inAll}]",
      ],
      size: [
        "{each} {group} (+have|+take|can take) # {person:s}|the {person:s} ++be put in {group:s} of #|there ++be # {person:s} per {group}",
        "how many {person:s} (++be there|will there be) (per|for each) {group}|how many {person:s} +do each {group} have",
      ],
      groups: [
        "the {person:s} ++be (split|divided) {equally} among # {group:s}|the {person:s} at {event} ++fill # {group:s} {equally}",
        "how many {group:s} (++be needed|++be there|will they need|can be filled)",
      ],
    },
    noise: "the event +last # hours|{each} {person} +pay $#|it +be # miles away|{each} {person} +bring # snacks",
  },
  {
    model: "groups",
    topic: "sharing",
    cast: {
      "stuff unit":
        "rope,foot|ribbon,inch|wire,meter|board,inch|string,centimeter|pipe,foot|strip of paper,centimeter|roll of cloth,yard|log,foot|chain,meter",
    },
    say: {
      total: [
        "{A} +have a {stuff} [that +be ]# {unit:s} long|{A:p} {stuff} +measure # {unit:s}",
        "how long was the {stuff}[ {atFirst}| before it was cut]",
      ],
      groups: [
        "{A} +cut (the|{his}) {stuff} into # equal (pieces|parts|lengths)",
        "how many pieces (+do {A} get|can {A} cut|++be there)",
        "{A} +cut it into equal pieces",
      ],
      size: [
        "{each} piece +be # {unit:s} long",
        "how long +be each piece|what +be the length of each piece|how many {unit:s} long +be each piece",
      ],
    },
    noise: "the {stuff} +cost $#|{A} also +have a {stuff2} #total {unit2:s} long",
  },
  {
    model: "groups",
    topic: "sharing",
    cast: {
      taker: "friend|roommate|coworker|cousin|neighbor|student|brother|player",
      bill: "dinner|a gift|a taxi ride|a boat rental|pizza|a cabin|groceries|a tent|a new game",
      size: "3-45",
    },
    say: {
      groups: [
        "# {taker:s} (++split|++share) the cost of {bill} {equally}|# {taker:s} ++chip in {equally} for {bill}",
        "how many {taker:s} ++be there",
        "some {taker:s} ++share the cost of {bill} {equally}",
      ],
      total: [
        "the (bill|total|cost) (+be|+come to) $#",
        "how much +be the (bill|total cost)|how much ++do they pay {inAll}",
      ],
      size: [
        "each (of them|{taker}) +pay $#",
        "how much (+do|should) each ({taker}|of them) pay|what +be each {taker}'s share",
      ],
    },
    noise: "they ++wait # minutes|{A} +have $#total in the bank",
  },
  {
    model: "groupsAndExtra",
    topic: "sharing",
    weight: 2,
    cast: { ...SHARED, lose: "keep|lose|set aside|save|put away|sell" },
    say: {
      grand: [HAS, "how many {item:s} +do {A} (have {atFirst}|start with)"],
      extra: ["{A} +{lose} # [of them|{item:s}]", "how many {item:s} +do {A} {lose}", "{A} +{lose} some {item:s}"],
      groups: [
        "{A} (+share|+divide|+split) the (rest|remaining {item:s}|others) {equally} among # {taker:s}",
        HOW_MANY_TAKERS,
        "{A} +give the rest to {his} {taker:s}",
      ],
      size: ["{each} {taker} (+get|+receive) #[ {item:s}]", HOW_MANY_EACH],
    },
    noise: SHARE_NOISE,
  },
  {
    model: "groupsAndExtra",
    topic: "sharing",
    cast: SHARED,
    say: {
      grand: [HAS, "how many {item:s} +do {A} (have {atFirst}|start with)"],
      groups: [
        "{A} +give #size {item:s} to each of [{his} ]# {taker:s}|{A} +give {item:s} to # {taker:s}",
        HOW_MANY_TAKERS,
      ],
      size: [EACH_GETS, HOW_MANY_EACH, "{each} {taker} +get the same number"],
      extra: [
        "{A} +have # [{item:s} ]left[ over]|# {item:s} ++be left over",
        "how many {item:s} (+do {A} have left|++be left over)",
      ],
      total: ["", "how many {item:s} +do {A} give away"],
    },
    noise: SHARE_NOISE,
  },
  {
    model: "groupsAndExtra",
    topic: "sharing",
    weight: 2,
    cast: { ...PACKED, ...PUT, lose: "sell|give away|throw out|lose|keep|use|set aside" },
    say: {
      grand: [HAS, "how many {item:s} +do {A} (have {atFirst}|start with)"],
      extra: ["{A} +{lose} # [of them|{item:s}]", "how many {item:s} +do {A} {lose}", "{A} +{lose} some {item:s}"],
      groups: [
        "{A} +{put} the (rest|remaining {item:s}) {equally} into # {pack:s}",
        HOW_MANY_PACKS,
        "{A} +{put} the rest into {pack:s}",
      ],
      size: ["{each} {pack} (+hold|+get|+have) # {item:s}", HOW_MANY_IN],
      total: ["", "how many {item:s} ++be left for the {pack:s}"],
    },
    noise: "{A} [also ]+have #total {item2:s}|{each} {pack} +cost $#",
  },
  {
    model: "groupsAndExtra",
    topic: "sharing",
    cast: { ...MADE, size: "2-9" },
    say: {
      grand: [HAS, "how many {item:s} +do {A} have {atFirst}"],
      extra: ["{A} +give # [of them ]to {B:n}|# of the {item:s} ++be no good|{A} +use # [of them ]for something else"],
      size: ["{each} {product} (+take|+need) # {item:s}|it +take # {item:s} to {make} a {product}"],
      groups: [
        "with the rest {A} +{make} # {product:s}",
        "how many {product:s} (can|could) {A} {make} with the (rest|remaining {item:s})",
      ],
    },
    noise: "{each} {product} +sell for $#|{A} also +have # {item2:s}",
  },
  {
    model: "pooled",
    weight: 2,
    cast: { ...PACKED, ...PUT, "one two": "red,green|big,small|old,new|large,tiny|plain,fancy|yellow,white" },
    say: {
      first: ["{A} +have¦ # {one} {item:s}§"],
      second: [
        "{A} +have¦ # {two} {item:s}§",
        "how many {two} {item:s} +do {A} have",
        "{A} also +have some {two} ones",
      ],
      groups: ["{A} +{put} all of them {equally} into # {pack:s}", HOW_MANY_PACKS, "{A} +{put} them all in {pack:s}"],
      size: [PER_PACK, HOW_MANY_IN],
      total: ["", "how many {item:s} +do {A} have {inAll}"],
    },
  },
  {
    model: "pooled",
    cast: { ...SHARED, get: "bring|collect|buy|have|find" },
    say: {
      first: ["{A} +{get} # {item:s}"],
      second: ["{B} +{get} #[ {item:s}]", "how many {item:s} +do {B} {get}", "{B} +{get} some too"],
      groups: [
        "they (++share|++divide) all the {item:s} {equally} among # {taker:s}",
        "how many {taker:s} ++get {item:s}",
        "they ++give them all away",
      ],
      size: ["{each} {taker} +get # {item:s}", "how many {item:s} +do each {taker} get"],
      total: ["", "how many {item:s} ++do {A:n} and {B:n} {get} {inAll}"],
    },
    noise: "{A} also +{get} # {item2:s}|{B} also +{get} # {item2:s}",
  },
  {
    model: "regrouped",
    cast: { ...PACKED, taker: SHARED.taker },
    say: {
      groups: ["{A} (+buy|+have|+open) # {pack:s} of {item:s}|{A} +have # {pack:s} of #size {item:s}[ each]"],
      size: ["{each} {pack} +hold # {item:s}"],
      newGroups: [AMONG.replaceAll("(them|the {item:s})", "the {item:s}"), HOW_MANY_TAKERS],
      newSize: [EACH_GETS, HOW_MANY_EACH],
    },
    noise: "{each} {pack} +cost $#",
  },
  {
    model: "regrouped",
    weight: 0.6,
    cast: HELD,
    say: {
      groups: ["there are # {holder:s} with #size {item:s} {in} each"],
      newGroups: ["the {item:s} are rearranged {equally} into # {holder:s}", "how many {holder:s} are needed now"],
      newSize: [
        "the {item:s} are rearranged so that each {holder} has #",
        "how many {item:s} are {in} each {holder} now",
      ],
    },
  },
];
