import type { Story } from "../../types.js";
import { GOODS } from "../settings.js";

const SORTED = {
  "item place one two":
    "student,in the class,girls,boys|seat,in the hall,taken,empty|apple,in the crate,red,green|book,in the library,fiction,nonfiction|car,in the lot,electric,not electric|tree,in the orchard,pear trees,plum trees|marble,in the bag,blue,not blue|worker,at the firm,full-time,part-time|answer,on the test,correct,wrong|animal,on the farm,sheep,goats|ticket,for the show,sold,unsold|person,at the game,children,adults|flower,in the garden,yellow,white|room,in the hotel,booked,free|bulb,in the box,faulty,good|player,in the league,new,returning",
};
const USED = {
  "item verb":
    "page,read|dollar,spend|cookie,eat|sticker,give away|egg,sell|mile,drive|problem,solve|stamp,use|apple,sell|bead,use|ticket,sell|seed,plant|photo,print|letter,mail",
};
const BIG_GOODS = {
  good: "coat|bicycle|television|sofa|phone|watch|tent|dress|printer|guitar|desk|camera|pair of boots|suitcase|rug",
};

function shareStories(topic: "fractions" | "percents"): Story[] {
  const [what, kind] = topic === "fractions" ? ["what fraction", "Fraction"] : ["what (percent|percentage)", "Percent"];
  return [
    {
      model: "share",
      topic,
      weight: 3,
      cast: SORTED,
      say: {
        whole: ["there ++be # {item:s} {place}", "how many {item:s} ++be [there ]{place}[ {inAll}]"],
        share: ["#& of the {item:s} [{place} ]++be {one}"],
        part: ["# {item:s} [{place} ]++be {one}", "how many [of the ]{item:s} ++be {one}"],
        rest: ["the other # ++be {two}", "how many [of the ]{item:s} ++be {two}"],
        [`part${kind}`]: ["", `${what} of the {item:s} ++be {one}`],
        [`rest${kind}`]: ["", `${what} of the {item:s} ++be {two}`],
      },
      noise: "there ++be #whole {item2:s} {place2}",
    },
    {
      model: "share",
      topic,
      weight: 3,
      cast: USED,
      say: {
        whole: ["{A} had # {item:s} to {verb}", "how many {item:s} did {A} have to {verb} {atFirst}"],
        share: ["{A} {verb:ed} #& of the {item:s}"],
        part: ["{A} {verb:ed} # {item:s}", "how many {item:s} did {A} {verb}"],
        rest: ["{A} has # {item:s} left", "how many {item:s} (are left|does {A} have left)"],
        [`part${kind}`]: ["", `${what} of the {item:s} did {A} {verb}`],
        [`rest${kind}`]: ["", `${what} of the {item:s} (are left|remain)`],
      },
    },
    {
      model: "twoShares",
      topic,
      weight: 2,
      cast: {
        ...USED,
        "early late":
          "on Monday,on Tuesday|in the morning,in the afternoon|on the first day,on the next day|last week,this week",
      },
      say: {
        whole: ["{A} had # {item:s} to {verb}", "how many {item:s} were there {atFirst}"],
        share: ["{A} {verb:ed} #& of (the|{his}) {item:s} {early}"],
        next: ["{A} {verb:ed} #& of all the {item:s} {late}"],
        ofRest: ["{late} {A} {verb:ed} #& of (the rest|what was left|the remaining {item:s})"],
        fixed: ["{late} {A} {verb:ed} # more"],
        used: ["that made # {item:s} {inAll}", "how many {item:s} did {A} {verb} {inAll}"],
        gap: ["", "how many more {item:s} did {A} {verb} {early} than {late}"],
        fromRest: ["", "how many {item:s} did {A} {verb} {late}"],
        ...Object.fromEntries(
          ["left", "lastLeft", "fixedLeft"].map((name) => [
            name,
            ["# {item:s} were left", "how many {item:s} (are left|remain)"],
          ]),
        ),
        ...(topic === "fractions" && {
          usedFraction: ["", "what fraction of the {item:s} did {A} {verb} {inAll}"],
          leftFraction: ["", "what fraction of the {item:s} is left"],
        }),
      },
    },
  ];
}

export const PROPORTION_STORIES: Story[] = [
  ...shareStories("fractions"),
  ...shareStories("percents"),
  {
    model: "fractionAmounts",
    weight: 3,
    cast: {
      "unit one two use":
        "cup,flour,sugar,batch|pound,beef,cheese,meal|liter,juice,soda,bowl of punch|yard,ribbon,lace,gift|gallon,blue paint,white paint,room|teaspoon,salt,pepper,pot|bag,soil,sand,flower bed",
    },
    say: {
      first: ["{A} +use #/ of a {unit} of {one} for (a|each) {use}"],
      second: ["{A} +use #/ of a {unit} of {two} for (a|each) {use}"],
      sum: ["", "how many {unit:s} of {one} and {two} ++go into each {use}"],
      gap: ["", "how much more {one} than {two} +do {A} use for a {use}"],
      many: ["", "how (much|many {unit:s} of) {one} +do {A} need for #count {use:s}"],
      supply: ["{A} +have # {unit:s} of {one}"],
      portions: ["", "for how many {use:s} will the {one} last"],
    },
  },
  {
    model: "growth",
    weight: 2,
    cast: {
      "owner item":
        "a club,member|a town,resident|a school,student|a farm,cow|a website,visitor|a shop,customer|a factory,worker|a zoo,animal|a magazine,subscriber",
    },
    say: {
      old: ["last year {owner} had # {item:s}", "how many {item:s} were there last year"],
      rate: ["this year the number of {item:s} (rose|grew|went up|increased) by #%"],
      higher: ["this year there are # {item:s}", "how many {item:s} are there (now|this year)"],
      change: ["", "how many more {item:s} are there this year"],
      risePercent: ["", "by what percent did the number (increase|grow)|what (is|was) the percent increase"],
    },
  },
  {
    model: "growth",
    cast: BIG_GOODS,
    say: {
      old: ["a {good} was worth $# last year", "what was it worth last year"],
      rate: ["the value of the {good} (fell|dropped|went down|decreased) by #%"],
      lower: ["now the {good} is worth $#", "(what|how much) is it worth now"],
      change: ["", "how much value did it lose"],
      fallPercent: ["", "by what percent did its value (fall|decrease)"],
    },
  },
  {
    model: "discount",
    weight: 5,
    cast: BIG_GOODS,
    say: {
      price: [
        "a {good} (usually|normally|regularly) +cost $#|the (regular|original|list) price of a {good} +be $#",
        "what +be the (original|regular) price[ of the {good}]",
      ],
      off: [
        "the {good} +be (on sale for #% off|marked down by #%|reduced by #%)|the store +offer a #% discount on the {good}",
      ],
      saving: [
        "{A} +save $# on the {good} in a sale|a coupon +take $# off the price of the {good}",
        "how much +be the discount|how much [money ]+do a buyer save",
      ],
      sale: [
        "the sale price of the {good} +be $#|after the discount {A} +pay $# for the {good}",
        "what +be the sale price|how much +do the {good} cost after the discount",
      ],
      offPercent: ["", "what +be the percent discount|by what percent +be the price reduced"],
      bill: ["", "how much ++do #count {good:s} cost in the sale"],
    },
    noise: "a {good2} +cost $#price|the sale +last # days",
  },
  {
    model: "tax",
    weight: 4,
    cast: {
      "good charge":
        "jacket,sales tax|meal,tip|phone,sales tax|haircut,tip|ticket,booking fee|sofa,delivery charge|bike,tax|dinner,service charge|taxi ride,tip",
    },
    say: {
      price: ["{A:p} {good} +cost $#[ before the {charge}]", "how much +do the {good} cost before the {charge}"],
      rate: ["the {charge} on the {good} +be #%|{A} +pay a #% {charge} on the {good}"],
      tax: ["the {charge} +come to $#", "how much +be the {charge}[ in dollars]"],
      total: [
        "with the {charge} the total +be $#",
        "how much +do {A} pay {inAll}|what +be the total cost, including the {charge}",
      ],
      taxPercent: ["", "what percent of the price +be the {charge}"],
    },
    noise: "{B:p} {good2} +cost $#price",
  },
  {
    model: "interest",
    weight: 3,
    say: {
      sum: ["{A} (+deposit|+invest|+put) $# in a savings account", "how much +do {A} deposit"],
      rate: ["the (bank|account) +pay #% simple interest (a|per) year"],
      years: ["{A} +leave the money there for # years", "for how many years +be the money in the account"],
      yearly: ["", "how much interest +do {A} earn each year"],
      interest: ["{A} +earn $# in interest", "how much interest +do {A} earn[ {inAll}]"],
      total: ["", "how much +be in the account at the end"],
    },
  },
  {
    model: "ratio",
    weight: 6,
    cast: {
      "one two all place":
        "boy,girl,student,in a class|cat,dog,animal,at a shelter|red bead,blue bead,bead,in a jar|apple,orange,fruit,in a box|adult,child,person,at a show|win,loss,game,in a season|car,truck,vehicle,in a lot|rose,tulip,flower,in a garden|cup of water,cup of juice,cup,in a punch|hen,duck,bird,on a farm",
    },
    say: {
      a: [
        "the ratio of {one:s} to {two:s} {place} is #( to |:)#b|{place} there are # {one:s} for every #b {two:s}|for every #b {two:s} {place} there are # {one:s}",
      ],
      first: ["there are # {one:s}", "how many {one:s} are there"],
      second: ["there are # {two:s}", "how many {two:s} are there"],
      whole: ["there are # {all:s} {inAll}", "how many {all:s} are there {inAll}"],
      gap: ["there are # more {one:s} than {two:s}", "how many more {one:s} than {two:s} are there"],
    },
  },
  {
    model: "average",
    weight: 5,
    cast: {
      "verb item w x y z size":
        "score,point,in math,in science,in history,in art,60-85|read,page,on Monday,on Tuesday,on Wednesday,on Thursday,10-50|sell,ticket,in May,in June,in July,in August,20-90|run,lap,on Friday,on Saturday,on Sunday,on Monday,6-20|earn,dollar,in January,in February,in March,in April,50-300",
    },
    say: {
      a: ["{A} {verb:ed}¦ # {item:s}§ {w}"],
      b: ["{A} {verb:ed}¦ #§ {x}"],
      c: ["{A} {verb:ed}¦ #§ {y}", "how many {item:s} must {A} {verb} {y} to average #mean"],
      d: ["{A} {verb:ed}¦ #§ {z}", "how many {item:s} must {A} {verb} {z} for an average of #meanOfFour"],
      ...Object.fromEntries(
        ["meanOfTwo", "mean", "meanOfFour"].map((name) => [
          name,
          ["", "(what is|{find}) the (average|mean) number of {item:s}|how many {item:s} did {A} {verb} on average"],
        ]),
      ),
    },
  },
  {
    model: "groups",
    topic: "averages",
    weight: 2,
    cast: { "good size": GOODS["good price"] },
    say: {
      groups: ["{A} +buy # different {good:s}", "how many {good:s} +do {A} buy"],
      total: ["the {good:s} ++cost $# {inAll}", "what +be the total cost"],
      size: ["the average price of the {good:s} +be $#", "what +be the (average|mean) price of a {good}"],
    },
  },
];
