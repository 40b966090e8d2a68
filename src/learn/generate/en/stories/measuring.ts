import type { Story } from "../../types.js";

const PLOT = {
  "shape unit edge cover":
    "garden,meter,fencing,grass|room,foot,border,carpet|field,yard,fencing,turf|poster,inch,frame,glitter|rug,foot,fringe,backing|playground,meter,fencing,rubber|photo,centimeter,frame,glass|patio,foot,railing,tile|tablecloth,inch,lace,cloth|pool,meter,railing,netting|stage,yard,curtain,flooring",
};
const MOVERS = {
  "mover go unit tick speed":
    "car,travel,mile,hour,30-70|train,go,kilometer,hour,60-150|cyclist,ride,mile,hour,8-20|boat,sail,kilometer,hour,10-40|plane,fly,mile,hour,300-600/10|hiker,walk,kilometer,hour,3-6|bus,drive,mile,hour,25-60|runner,run,meter,second,3-9|swimmer,swim,meter,minute,30-70|drone,fly,meter,second,5-25",
};

/** Rows are the thing measured, the large unit and the small one. */
const CONVERSIONS: Record<number, string> = {
  2: "milk,quart,pint|cream,pint,cup",
  3: "ribbon,yard,foot|fabric,yard,foot|rope,yard,foot",
  4: "paint,gallon,quart|juice,gallon,quart",
  7: "vacation,week,day|training,week,day",
  10: "wire,centimeter,millimeter",
  12: "rope,foot,inch|tape,foot,inch|experience,year,month",
  24: "free time,day,hour|battery life,day,hour",
  60: "practice time,hour,minute|video,minute,second|free time,hour,minute",
  100: "string,meter,centimeter|cloth,meter,centimeter|change,dollar,cent",
  1000: "rice,kilogram,gram|water,liter,milliliter|cable,kilometer,meter|flour,kilogram,gram",
};

function conversionStory([factor, rows]: [string, string]): Story {
  return {
    model: `units${factor}`,
    weight: rows.split("|").length / 2,
    cast: { "stuff big little": rows },
    say: {
      large: ["{A} +have # {big:s} of {stuff}", "how many {big:s} (+be that|of {stuff} +do {A} have)"],
      small: [
        "{A} +have # {little:s} of {stuff}",
        "how many {little:s} (+be that|of {stuff} +do {A} have)|how much +be that in {little:s}",
      ],
      mixed: ["", "if {A} +get #extra {little:s} more, how many {little:s} +be that {inAll}"],
      left: ["", "after using #extra {little:s}, how many {little:s} +do {A} have left"],
      pieces: ["", "how many parts of #piece {little:s} each can {A} split it into"],
    },
  };
}

export const MEASURING_STORIES: Story[] = [
  ...Object.entries(CONVERSIONS).map(conversionStory),
  {
    model: "journey",
    weight: 6,
    cast: MOVERS,
    say: {
      route: ["a {mover} +have to {go} # {unit:s}", "how long +be the whole trip"],
      speed: [
        "the {mover} +{go} at [a speed of ]# {unit:s} (per|a|each) {tick}|the {mover} +{go} for #time {tick:s} at # {unit:s} per {tick}",
        "(what +be the [average ]speed|how fast +do the {mover} {go})[ in {unit:s} per {tick}]",
      ],
      distance: [
        "a {mover} (+cover|+{go}) # {unit:s} in #time {tick:s}",
        "how (far|many {unit:s}) +do the {mover} {go}[ in #time {tick:s}]",
      ],
      time: [
        "the {mover} +keep going for # {tick:s}",
        "how (long|many {tick:s}) +do it take to {go} #distance {unit:s}",
      ],
      rest: ["there ++be still # {unit:s} to go", "how many {unit:s} ++be left to {go}"],
      farther: ["", "at the same speed, how far would the {mover} {go} in #time2 {tick:s}"],
      both: [
        "",
        "if the {mover} then +{go} for #time2 {tick:s} at #speed2 {unit:s} per {tick}, what +be the total distance",
      ],
      backTime: ["", "how many {tick:s} would the same trip take at #speed2 {unit:s} per {tick}"],
    },
    noise: "a {mover2} +{go2} at #speed {unit2:s} per {tick2}",
  },
  {
    model: "twoMovers",
    weight: 2,
    cast: { "one two": "a car,a truck|a train,a bus|a van,a motorcycle", unit: "mile|kilometer" },
    intro: "{one} and {two} set off at the same time toward each other",
    say: {
      apart: ["they start # {unit:s} apart", "how far apart were they at the start"],
      fast: ["the faster goes # {unit:s} per hour"],
      slow: ["the slower goes # {unit:s} per hour", "what is the speed of the slower"],
      time: ["they meet after # hours", "(after|in) how many hours do they meet"],
    },
  },
  {
    model: "twoMovers",
    cast: { unit: "mile|kilometer" },
    intro: "{A} and {B} leave the same place together and drive in the same direction",
    say: {
      fast: ["{A} drives at # {unit:s} per hour"],
      slow: ["{B} drives at # {unit:s} per hour"],
      gap: ["", "how far apart are they after #time hours"],
      time: ["", "after how many hours will they be #gap {unit:s} apart"],
    },
  },
  {
    model: "jointWork",
    weight: 3,
    cast: {
      job: "paint a fence|mow the field|clean the garage|tile a floor|dig a ditch|sort the mail|weed the garden",
      unit: "hour|day|minute",
    },
    say: {
      alone: ["{A} can {job} in # {unit:s}|working alone, {A} needs # {unit:s} to {job}"],
      alone2: ["{B} can do it in # {unit:s}", "how long would {B} take alone"],
      together: [
        "together with {B:n} it takes # {unit:s}",
        "how (long|many {unit:s}) will it take them [working ]together",
      ],
    },
  },
  {
    model: "crew",
    weight: 2,
    cast: {
      "worker job":
        "worker,build a wall|painter,paint a school|machine,finish an order|pump,empty a pond|farmer,harvest a field|volunteer,clear a trail",
    },
    say: {
      workers: ["# {worker:s} can {job} in #days days|it takes # {worker:s} #days days to {job}"],
      days2: ["", "how (long|many days) would #workers2 {worker:s} take"],
      workers2: ["", "how many {worker:s} are needed to do it in #days2 days"],
    },
  },
  {
    model: "crew",
    weight: 3,
    cast: {
      "worker verb item":
        "worker,make,chair|tailor,sew,shirt|baker,bake,cake|machine,fill,crate|picker,fill,basket|carpenter,build,shelf",
    },
    say: {
      workers: ["a company +have # {worker:s}"],
      rate: ["each {worker} +{verb} # {item:s} a day", "how many {item:s} +do each {worker} {verb} per day"],
      days: ["they ++work for # days", "how many days ++do they work"],
      daily: ["", "how many {item:s} ++do they {verb} (each|in a) day"],
      output: ["they ++{verb} # {item:s} {inAll}", "how many {item:s} ++do they {verb} {inAll}"],
    },
  },
  {
    model: "rectangle",
    weight: 4,
    cast: PLOT,
    say: {
      length: [
        "a rectangular {shape} is # {unit:s} long[ and #width {unit:s} wide]|a {shape} measures # {unit:s} by #width {unit:s}",
        "how long is it|what is its length",
      ],
      width: ["the {shape} is # {unit:s} wide", "how wide is it|{find} its width"],
      lead: ["it is # {unit:s} longer than it is wide"],
      price: ["{edge} costs $# per {unit}"],
      around: [
        "its perimeter is # {unit:s}",
        "(what is|{find}) (its perimeter|the perimeter of the {shape})|how many {unit:s} of {edge} are needed to go around it|what is the distance around it",
      ],
      fenceCost: ["", "how much will it cost to put {edge} all around it"],
    },
    noise: "the {shape} is # years old|the {shape} cost $#area",
  },
  {
    model: "rectangle",
    topic: "area",
    weight: 4,
    cast: PLOT,
    say: {
      length: [
        "a rectangular {shape} is # {unit:s} long[ and #width {unit:s} wide]|a {shape} measures # {unit:s} by #width {unit:s}",
        "how long is it|what is its length",
      ],
      width: ["the {shape} is # {unit:s} wide", "how wide is it|{find} its width"],
      lead: ["its length is # {unit:s} more than its width"],
      price: ["{cover} costs $# per square {unit}"],
      area: [
        "its area is # square {unit:s}",
        "(what is|{find}) (its area|the area of the {shape})|how many square {unit:s} of {cover} will cover it",
      ],
      coverCost: ["", "how much will it cost to cover it with {cover}"],
    },
    noise: "the {shape} is # years old|the {shape} cost $#area",
  },
  {
    model: "square",
    cast: PLOT,
    say: {
      side: ["each side of a square {shape} is # {unit:s} long", "how long is each side"],
      around: [
        "a square {shape} has a perimeter of # {unit:s}",
        "what is its perimeter|how many {unit:s} of {edge} will go around it",
      ],
    },
  },
  {
    model: "square",
    topic: "area",
    cast: PLOT,
    say: {
      side: ["a square {shape} (has sides of # {unit:s}|is # {unit:s} on each side)"],
      area: ["", "(what is|{find}) its area"],
    },
  },
  {
    model: "square",
    topic: "volume",
    cast: PLOT,
    say: { side: ["each edge of a cube is # {unit:s} long"], volume: ["", "(what is|{find}) its volume"] },
  },
  {
    model: "triangle",
    cast: { shape: "triangle|triangular flag|triangular sail|triangular lawn", unit: "inch|foot|meter|centimeter" },
    say: {
      base: ["a {shape} has a base of # {unit:s}"],
      height: ["its height is # {unit:s}", "what is its height"],
      area: ["its area is # square {unit:s}", "(what is|{find}) its area"],
    },
  },
  {
    model: "triangle",
    topic: "perimeter",
    cast: { unit: "inch|foot|meter|centimeter" },
    say: {
      base: [
        "a triangle has sides of # {unit:s}, #b {unit:s} and #c {unit:s}|a triangle has a side of # {unit:s} and another of #b {unit:s}",
      ],
      c: ["", "how long is the remaining side"],
      around: ["its perimeter is # {unit:s}", "(what is|{find}) its perimeter"],
    },
  },
  {
    model: "circle",
    weight: 0.5,
    cast: { shape: "pond|table|rug|wheel|clock|flower bed", unit: "inch|foot|meter|centimeter" },
    say: {
      radius: ["a round {shape} has a radius of # {unit:s}"],
      diameter: ["a round {shape} has a diameter of # {unit:s}"],
      around: ["", "{find} its circumference. Use 3.14 for pi"],
    },
  },
  {
    model: "circle",
    topic: "area",
    weight: 0.5,
    cast: { shape: "pond|table|rug|pizza|clock|flower bed", unit: "inch|foot|meter|centimeter" },
    say: { radius: ["a round {shape} has a radius of # {unit:s}"], area: ["", "{find} its area. Use 3.14 for pi"] },
  },
  {
    model: "box",
    weight: 4,
    cast: {
      "shape unit":
        "box,inch|fish tank,centimeter|pool,meter|crate,foot|sandbox,foot|room,meter|brick,centimeter|trunk,inch",
    },
    say: {
      length: [
        "a {shape} is # {unit:s} long and #width {unit:s} wide|a {shape} is # {unit:s} long, #width {unit:s} wide and #height {unit:s} high",
      ],
      floor: ["the base of a {shape} has an area of # square {unit:s}"],
      height: ["it is # {unit:s} (high|deep|tall)", "how (high|deep) is it|what is its height"],
      volume: ["its volume is # cubic {unit:s}", "(what is|{find}) its volume|how many cubic {unit:s} does it hold"],
    },
  },
];
