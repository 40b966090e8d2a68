import type { Story } from "../../types.js";
import { GOODS } from "../settings.js";

const UNIT_PRICE =
  "(a|each|each) {good} (+cost|+cost|+sell for|+be) $#|{good:s} (++cost|++be|++be sold for) $# (each|apiece)|the price of (a|each) {good} +be $#";
const HOW_MUCH_EACH =
  "how much +do (each|a single) {good} cost|what +be the (price|cost) of each {good}|how much +do {A} pay (for each|per) {good}";
const BUYS = "{A} (+buy|+buy|+order|+purchase) # {good:s}|{A} +buy # {good:s} (for|at) $#price (each|apiece)";
const LEFT = "how much [money ]+do {A} have left|how much money +be left|how much [money ]+do {A} still have";
const CHANGE =
  "how much change (+do|should|will) {A} (get|receive|get back)|what +be {A:p} change|how much money +do {A} get back";
const PAYS = "{A} (+pay with|+give the cashier|+hand the clerk) $#";

export const PRICE_STORIES: Story[] = [
  {
    model: "basket",
    weight: 3,
    cast: GOODS,
    say: {
      count: [BUYS, "how many {good:s} +do {A} buy"],
      price: [UNIT_PRICE, HOW_MUCH_EACH],
      price2: ["a {good2} +cost $#|{good2:s} ++cost $# each"],
      cost: [
        "{A} (+spend|+pay) $# (on|for) [the ]{good:s}|the {good:s} ++cost {A:o} $# {inAll}",
        "how much +do {A} (spend on|pay for) the {good:s}|what +be the total cost of the {good:s}|how much (do|will|would) #count {good:s} cost|how much money +do {A} need to buy #count {good:s}",
      ],
    },
    noise: "{A} +have $#paid in {his} wallet|the store +have # {good2:s}|{B} +buy # {good2:s}",
  },
  {
    model: "groups",
    topic: "prices",
    weight: 2,
    cast: { "good size": GOODS["good price"] },
    say: {
      total: ["{A} +have $#[ to spend]|#groups {good:s} ++cost $#|{A} +pay $# for #groups {good:s}"],
      size: [UNIT_PRICE, "how much +do (each|a single) {good} cost|what +be the (price|cost) per {good}"],
      groups: [
        "",
        "how many {good:s} (can|could) {A} (buy|afford|get)[ with the money]|how many {good:s} can be bought (for|with) $#total",
      ],
      newTotal: ["", "how much (would|will|do) #newGroups {good:s} cost[ at the same price]"],
      newGroups: ["", "how many {good:s} can be bought for $#newTotal"],
    },
    noise: "a {good2} +cost $#size2|{B} +have $#total|the shop +have #total {good2:s} in stock",
  },
  {
    model: "groups",
    topic: "prices",
    cast: { "good size": GOODS["good price"] },
    say: {
      groups: [
        "{A} +sell # {good:s}[ at the fair| at a yard sale| online]|{A} +sell # {good:s} (for|at) $#size each",
        "how many {good:s} +do {A} sell",
      ],
      size: [
        "{A} +charge $# for {each} {good}|{each} {good} +sell for $#",
        "how much +do {A} (charge|get) for each {good}",
      ],
      total: [
        "{A} (+make|+earn|+collect|+raise) $# (from|by selling) [the ]{good:s}",
        "how much [money ]+do {A} (make|earn|collect|take in)",
      ],
    },
    noise: "{A} +keep # {good2:s}|{B} +sell # {good:s}|the sale +last # hours",
  },
  {
    model: "basket",
    weight: 2,
    cast: GOODS,
    say: {
      paid: ["{A} (+have|+take|+start with) $#", "how much money +do {A} have {atFirst}"],
      count: [BUYS, "how many {good:s} +do {A} buy", "{A} +buy some {good:s}"],
      price: [UNIT_PRICE, HOW_MUCH_EACH],
      firstChange: ["{A} +have $# left[ over]", LEFT],
    },
    noise: "a {good2} +cost $#price2|{B} +have $#paid|{B} +buy # {good2:s}",
  },
  {
    model: "basket",
    cast: GOODS,
    say: {
      count: [BUYS, "how many {good:s} +do {A} buy", "{A} +buy some {good:s}"],
      price: [UNIT_PRICE, HOW_MUCH_EACH],
      paid: [PAYS, "how much +do {A} give the cashier"],
      firstChange: ["{A} +get $# (back|in change)", CHANGE],
      cost: ["", "how much ++do the {good:s} cost {inAll}"],
    },
    noise: "a {good2} +cost $#price2",
  },
  {
    model: "basket",
    weight: 2,
    cast: GOODS,
    say: {
      price2: [
        "{A} +buy a {good2} for $#|{A} +spend $# on a {good2}",
        "how much +do the {good2} cost",
        "{A} +buy a {good2}",
      ],
      count: [
        "{A} [also ]+buy # {good:s}|{A} [also ]+buy # {good:s} (for|at) $#price each",
        "how many {good:s} +do {A} buy",
        "{A} also +buy some {good:s}",
      ],
      price: [UNIT_PRICE, HOW_MUCH_EACH],
      withOne: [
        "{A} +spend $# on the {good2} and the {good:s} together",
        "how much +do {A} (spend|pay)[ {inAll}]|what +be the total (cost|bill)",
      ],
      cost: ["", "how much +do {A} spend on [the ]{good:s}"],
    },
  },
  {
    model: "basket",
    weight: 2,
    cast: GOODS,
    say: {
      count: ["{A} +buy¦ # {good:s}§|{A} +buy¦ # {good:s} at $#price each§"],
      count2: ["{A} +buy¦ # {good2:s}§|{A} +buy¦ # {good2:s} at $#price2 each§"],
      price: [UNIT_PRICE],
      price2: [UNIT_PRICE.replaceAll("{good", "{good2"), "how much +do each {good2} cost"],
      paid: [PAYS],
      bill: ["the total +come to $#", "how much +do {A} spend[ {inAll}]|what +be the total cost"],
      change: ["", CHANGE],
    },
  },
  {
    model: "shopping",
    weight: 3,
    cast: GOODS,
    say: {
      price: [
        "a {good} +cost $#|the price of a {good} +be $#|a store +sell a {good} for $#",
        "how much +do (a|the) {good} cost|what +be the price of the {good}",
      ],
      price2: ["a {good2} (+cost|+be) $#", "how much +do (a|the) {good2} cost|what +be the price of the {good2}"],
      price3: ["a {good3} (+cost|+be) $#"],
      gap: [
        "a {good} +cost $# more than a {good2}|a {good2} (+cost $# less|+be $# cheaper) than a {good}|a {good} +be $# more expensive than a {good2}",
        "how much more +do the {good} cost than the {good2}|how much (cheaper|less expensive) +be the {good2} than the {good}|what +be the difference in price between the {good2} and the {good}",
      ],
      purse: ["{A} [only ]+have $#"],
      bill: [
        "a {good} and a {good2} ++cost $# together",
        "how much ++do a {good} and a {good2} cost (together|{inAll})|how much will {A} pay for a {good2} and a {good}",
      ],
      lack: ["", "how much more [money ]+do {A} need to buy the {good}"],
      shortfall: ["", "how much more [money ]+do {A} need to buy (both|a {good} and a {good2})"],
    },
  },
  {
    model: "shopping",
    weight: 2,
    cast: GOODS,
    say: {
      paid: ["{A} (+have|+go shopping with|+get) $#", "how much money +do {A} (have {atFirst}|start with)"],
      price: ["{A} +buy¦ a {good} for $#§|{A} +spend¦ $# on a {good}§"],
      price2: [
        "{A} +buy¦ a {good2} for $#§|{A} +spend¦ $# on a {good2}§",
        "how much +do {A} (pay for|spend on) the {good2}",
      ],
      bill: [
        "{A} +spend $# on the {good} and a {good2} together",
        "how much +do {A} spend on the {good} and the {good2}",
      ],
      change: [
        "after buying the {good} and a {good2}, {A} +have $# left",
        "how much [money ]+do {A} have left after buying the {good} and the {good2}",
      ],
      gap: [
        "",
        "how much more +do {A} spend on the {good} than on the {good2}|how much less +do the {good2} cost than the {good}",
      ],
    },
    noise: "{B} +buy a {good3} for $#price3|{A} +look at a {good3} that +cost $#price3",
  },
  {
    model: "shopping",
    cast: GOODS,
    say: {
      price: ["{A} +buy¦ a {good} for $#§"],
      price2: ["{A} +buy¦ a {good2} for $#§"],
      price3: ["{A} +buy¦ a {good3} for $#§", "how much +do the {good3} cost"],
      fullBill: ["with a {good3} as well, the total +come to $#", "how much +do {A} spend[ {inAll}]"],
      bill: ["", "how much +do {A} spend on the {good} and the {good2}"],
      gap: ["", "how much more +do the {good} cost than the {good2}"],
    },
  },
  {
    model: "shopping",
    weight: 1.5,
    cast: GOODS,
    say: {
      price: ["{A} +buy a {good} (for|that +cost) $#", "how much +do the {good} cost"],
      paid: [`${PAYS}[ for the {good}]`, "how much +do {A} give the cashier"],
      firstChange: ["{A} (+get|+receive) $# (in change|back) after buying the {good}", CHANGE],
    },
    noise: "a {good2} +cost $#price2|{B} +buy a {good2} for $#price2|{A} +wait # minutes in line",
  },
];
