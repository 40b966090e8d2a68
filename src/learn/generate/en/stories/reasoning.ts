import type { Story } from "../../types.js";
import { MADE, PACKED, SHARED } from "../settings.js";

const WHAT_NUMBER = "what is the number|{find} the number|what number is it";

export const REASONING_STORIES: Story[] = [
  {
    model: "ages",
    weight: 8,
    say: {
      young: ["{A} is # years old[ now]|{A} is #", "how old is {A}[ now]|what is {A:p} age[ now]"],
      old: ["{B} is # years old[ now]", "how old is {B}[ now]"],
      gap: [
        "{B} is # years older than {A}|{A} is # years younger than {B}|{A} was born # years after {B:n}",
        "how (much|many years) (older is {B} than {A}|younger is {A} than {B})|how old was {B} when {A} was born",
      ],
      sum: ["the ages of {A:n} and {B:n} add up to #", "what is the sum of their ages"],
      youngLater: [
        "in #years years {A} will be #[ years old]",
        "how old will {A} be (in #years years|#years years from now)",
      ],
      youngEarlier: ["#years years ago {A} was #[ years old]", "how old was {A} #years years ago"],
      oldLater: ["", "how old will {B} be (in #years years|when {A:n} is #youngLater)"],
    },
  },
  {
    model: "sumAndGap",
    weight: 3,
    cast: SHARED,
    say: {
      sum: ["{A} and {B} ++have # {item:s} (together|{inAll}|between them)"],
      gap: ["{A} +have # more [{item:s} ]than {B}|{B} +have # fewer [{item:s} ]than {A}"],
      big: ["", "how many {item:s} +do {A} have"],
      small: ["", "how many {item:s} +do {B} have"],
    },
    noise: "{C} +have #big {item:s}|{A} +have # {item2:s}",
  },
  {
    model: "sumAndGap",
    say: {
      sum: ["the sum of a pair of numbers is #"],
      gap: ["their difference is #|the larger is # more than the smaller"],
      big: ["", "(what is|{find}) the (larger|greater) number"],
      small: ["", "(what is|{find}) the smaller number"],
    },
  },
  {
    model: "sumAndTimes",
    weight: 3,
    cast: SHARED,
    say: {
      times: ["{A} +have #* as many {item:s} as {B}"],
      sum: ["together they ++have # {item:s}"],
      gap: ["that +be # more than {B:n} +have"],
      small: ["", "how many {item:s} +do {B} have"],
      big: ["", "how many {item:s} +do {A} have"],
    },
  },
  ...(["above", "below"] as const).map(
    (name): Story => ({
      model: "sumAndTimes",
      topic: "times-as-many",
      cast: SHARED,
      say: {
        small: ["{B} +have # {item:s}", "how many {item:s} +do {B} have"],
        times: [
          `{A} +have #extra ${name === "above" ? "more" : "(fewer|less)"} than #* (as many {item:s} as {B}|the number of {item:s} {B:n} +have)`,
        ],
        [name]: ["{A} +have # {item:s}", "how many {item:s} +do {A} have"],
      },
    }),
  ),
  {
    model: "hiddenNumber",
    weight: 6,
    say: {
      number: ["", WHAT_NUMBER],
      plus: [
        "#term more than a number is #|a number (plus|increased by) #term (is|equals) #|the sum of a number and #term is #",
        "what (number is #term more than #number|is the sum of #number and #term)",
      ],
      minus: [
        "#term less than a number is #|a number (minus|decreased by) #term (is|equals) #|taking #term from a number leaves #",
        "what (number is #term less than #number|is #number minus #term)",
      ],
      product: [
        "#factor* a number is #|the product of a number and #factor is #|a number multiplied by #factor gives #",
        "what is (the product of #number and #factor|#number multiplied by #factor)",
      ],
      quotient: [
        "a number divided by #factor (is|equals|gives) #",
        "what is (#number divided by #factor|the quotient of #number and #factor)",
      ],
      productPlus: [
        "#term more than #factor* a number is #|{A} thinks of a number, multiplies it by #factor and adds #term. The result is #",
      ],
      productMinus: [
        "#term less than #factor* a number is #|{A} multiplies a number by #factor, subtracts #term and gets #",
      ],
      plusTimes: ["{A} adds #term to a number and multiplies the sum by #factor. The answer is #"],
      quotientPlus: ["a number is divided by #factor, and then #term is added. The result is #"],
    },
  },
  {
    model: "twoValues",
    weight: 4,
    cast: {
      "piece unit low high":
        "coin,cent,5,10 25 50|stamp,cent,2 3 5,10 20 45|bill,dollar,2 5,10 20 50|ticket,dollar,3-6,7-15|token,point,2-5,6-20",
    },
    say: {
      count: ["{A} +have # {piece:s}, each worth either #low {unit:s} or #high {unit:s}"],
      lows: ["{A} +have¦ # {piece:s} worth #low {unit:s} each§", "how many of the cheaper {piece:s} ++be there"],
      highs: [
        "{A} +have¦ # {piece:s} worth #high {unit:s} each§",
        "how many {piece:s} of the higher value ++be there|how many #high-{unit} {piece:s} +do {A} have",
      ],
      highValue: [
        "{A} +have # {unit:s}, all in {piece:s} of the same kind",
        "how many {unit:s} ++be the most valuable {piece:s} worth together",
      ],
      value: ["all {A:p} {piece:s} together ++be worth # {unit:s}", "how many {unit:s} ++be they worth {inAll}"],
    },
  },
  {
    model: "span",
    weight: 2,
    cast: {
      "thing begin finish":
        "a bridge,was built,was replaced|a shop,opened,closed|a tree,was planted,was cut down|a ship,was launched,was retired|a club,was founded,broke up",
    },
    say: {
      from: ["{thing} {begin} in the year #", "in what year did that begin"],
      length: ["it lasted # years", "how many years did it last"],
      to: ["it {finish} in #", "in what year did it come to an end"],
    },
  },
  {
    model: "span",
    weight: 2,
    cast: { event: "concert|meeting|hike|shift|party|tournament|flight", from: "2-5", length: "2-6" },
    say: {
      from: ["a {event} +start at # o'clock in the afternoon", "at what hour +do it start"],
      length: ["the {event} +last # hours", "how many hours +do it last"],
      to: ["the {event} +end at # o'clock the same day", "at what hour +do it end"],
    },
  },
  {
    model: "remainder",
    weight: 3,
    cast: PACKED,
    say: {
      total: ["{A} +have # {item:s}[ to pack]", "how many {item:s} +do {A} have"],
      first: ["{A} +have # {item:s} and +get #second more"],
      size: ["{each} {pack} (+hold|can hold) # {item:s}|{A} +put # {item:s} in {each} {pack}"],
      needed: [
        "",
        "how many {pack:s} +do {A} need to (hold|pack) (all the {item:s}|them all)|what is the (least|smallest) number of {pack:s} that will hold them all",
      ],
      full: [
        "{A} +fill # {pack:s}",
        "how many {pack:s} can {A} fill completely|how many (full|complete) {pack:s} can {A} make",
      ],
      over: [
        "# {item:s} ++be left over",
        "after filling as many {pack:s} as possible, how many {item:s} +do {A} have left|how many {item:s} (will be|++be) left over|how many {item:s} ++be in the {pack} that +be not full",
      ],
    },
    noise: "{A} also +have #total {item2:s}|{each} {pack} +cost $#",
  },
  {
    model: "remainder",
    weight: 2,
    cast: {
      "person carrier size":
        "student,bus,20-48|child,van,6-12|guest,table,4-10|tourist,boat,4-15|camper,tent,3-6|skier,cable car,4-9|player,car,3-5|visitor,bench,3-7",
    },
    say: {
      total: ["there ++be # {person:s}|# {person:s} ++be waiting"],
      first: ["there ++be # {person:s}, and #second more ++arrive"],
      size: ["{each} {carrier} (can take|+have room for|+hold) [at most |up to ]# {person:s}"],
      needed: ["", "how many {carrier:s} ++be needed[ for everyone| so that nobody is left out]"],
      full: ["", "how many {carrier:s} will be completely full"],
      over: ["", "if the {carrier:s} are filled in turn, how many {person:s} does the last {carrier} get"],
    },
    noise: "{each} {person} +pay $#",
  },
  {
    model: "remainder",
    cast: MADE,
    say: {
      total: ["{A} +have # {item:s}"],
      size: ["{each} {product} (+take|+need) # {item:s}"],
      full: [
        "",
        "how many (whole|complete) {product:s} can {A} {make}|what is the greatest number of {product:s} {A} can {make}",
      ],
      over: ["", "if {A} +{make} as many {product:s} as possible, how many {item:s} ++be left"],
    },
    noise: "{A} also +have #total {item2:s}",
  },
  {
    model: "remainder",
    cast: { good: "notebook|ticket|toy|book|plant|pizza|cap|kite" },
    say: {
      total: ["{A} +have $#"],
      size: ["{good:s} ++cost $# each"],
      full: ["", "how many {good:s} can {A} (buy|afford)[ at most]"],
      over: ["", "if {A} +buy as many {good:s} as possible, how much money +be left"],
    },
    noise: "a {good2} +cost $#size",
  },
  {
    model: "remainder",
    cast: SHARED,
    say: {
      total: ["{A} +have # {item:s}"],
      size: ["{A} +share the {item:s} {equally} among # {taker:s} and +keep what is left over"],
      full: ["", "how many [whole ]{item:s} +do each {taker} get"],
      over: ["", "how many {item:s} (+do {A} keep|++be left over)"],
    },
  },
];
