import type { Story } from "../../types.js";
import { DONE, PRODUCERS } from "../settings.js";

const RATE = "{A} (+{verb}|+{verb}|can {verb}) # {item:s} {per} {unit}|{each} {unit}[,] {A} +{verb} # {item:s}";
const HOW_FAST = "how many {item:s} +do {A} {verb} (per|each|every|in a) {unit}";
const HOW_LONG = "how many {unit:s} (will|does|would) it take [{A:o} ]to {verb}";
const RATE_NOISE =
  "{A} [also ]+{verb2} #size2 {item2:s} {per} {unit2}|{B} +{verb} #size {item:s} {per} {unit}|{B} +{verb} #total {item:s}|{A} +sleep # hours a night";
const JOBS = {
  "job unit size":
    "babysitting,hour,5-18|mowing lawns,lawn,6-30|washing cars,car,4-15|walking dogs,walk,3-12|tutoring,lesson,10-40|delivering papers,week,10-60|raking leaves,yard,5-20|selling lemonade,pitcher,2-8|working at a cafe,shift,30-90|painting fences,fence,20-80|doing chores,chore,2-6|recycling cans,bag,2-7|fixing bikes,bike,8-35|picking berries,basket,2-9|shoveling snow,driveway,6-25|working at the library,day,25-95",
};
const TASKS = {
  "verb item unit size":
    "paint,room,hour,2-9|read,chapter,minute,10-45|wash,window,minute,3-12|solve,problem,minute,2-9|run,lap,minute,2-6|build,model,day,2-7|wrap,gift,minute,2-10|sew,dress,hour,2-8|watch,episode,minute,20-50|write,report,hour,2-6|clean,room,minute,10-40|assemble,desk,minute,15-50|knit,sweater,week,2-5|fold,crane,second,20-55|walk,block,minute,2-5|iron,shirt,minute,3-9|plow,field,day,2-6|bake,batch,minute,10-30",
};

export const RATE_STORIES: Story[] = [
  {
    model: "groups",
    topic: "rates",
    weight: 4,
    cast: DONE,
    say: {
      size: [RATE, HOW_FAST, "{A} +{verb} the same number of {item:s} {each} {unit}"],
      total: [
        "{A} +{verb} # {item:s} in #groups {unit:s}|in #groups {unit:s}[,] {A} +{verb} # {item:s}|{A} (+have|+want|+need|+plan) to {verb} # {item:s}|{A} +{verb} # {item:s} {inAll}",
        "how many {item:s} (+do|will|can|would) {A} {verb} (in|over|after) #groups {unit:s}|how many {item:s} +do {A} {verb}[ {inAll}]",
      ],
      groups: [
        "{A} +keep this up for # {unit:s}",
        `${HOW_LONG} #total {item:s}|how many {unit:s} +do {A} (need|take)|how many {unit:s} +do it take`,
      ],
      newTotal: [
        "",
        "at (this|that|the same) rate, how many {item:s} (will|can|would) {A} {verb} in #newGroups {unit:s}",
      ],
      newGroups: ["", `at (this|that|the same) rate, ${HOW_LONG} #newTotal {item:s}`],
    },
    noise: RATE_NOISE,
  },
  {
    model: "groups",
    topic: "rates",
    weight: 2,
    cast: PRODUCERS,
    say: {
      size: [
        "a {maker} ({verb:es}|can {verb}) # {item:s} {per} {unit}",
        "how many {item:s} does (it|the {maker}) {verb} (per|each|in a) {unit}",
      ],
      total: [
        "a {maker} ({verb:es}|{verb:ed}|can {verb}) # {item:s} in #groups {unit:s}",
        "how many {item:s} (does|will|can) (it|the {maker}) {verb} in #groups {unit:s}",
      ],
      groups: [
        "",
        "how many {unit:s} (will it take|does it need) to {verb} #total {item:s}|in how many {unit:s} will it {verb} #total {item:s}",
      ],
      newTotal: ["", "[at this rate, ]how many {item:s} (will|can|would) it {verb} in #newGroups {unit:s}"],
      newGroups: ["", "[at this rate, ]how many {unit:s} will it take to {verb} #newTotal {item:s}"],
    },
    noise: "the {maker} is # years old|a {maker2} {verb2:es} #size2 {item2:s} {per} {unit2}",
  },
  {
    model: "groups",
    topic: "rates",
    weight: 1.5,
    cast: TASKS,
    say: {
      size: [
        "it +take {A:o} # {unit:s} to {verb} (a|each) {item}|{A} +spend # {unit:s} on {each} {item}|{A} can {verb} a {item} in # {unit:s}",
        "how (long|many {unit:s}) +do (each {item} take|it take {A:o} to {verb} a {item})",
      ],
      groups: [
        "{A} (+have to {verb}|+{verb}) # {item:s}",
        "how many {item:s} can {A} {verb} in (#total {unit:s}|that time)",
      ],
      total: [
        "{A} +spend # {unit:s} {verb:ing} {item:s}|it +take {A:o} # {unit:s} to {verb} #groups {item:s}",
        "how (long|many {unit:s}) will it take [{A:o} ]to {verb} (#groups {item:s}|all the {item:s})",
      ],
      newTotal: ["", "how long would it take {A:o} to {verb} #newGroups {item:s}"],
    },
    noise: "{A} [also ]+{verb2} # {item2:s}|{B} +need #size {unit:s} for a {item}",
  },
  {
    model: "groups",
    topic: "rates",
    cast: JOBS,
    say: {
      size: [
        "{A} +make money by {job} and (+earn|+get) $# (per|for each) {unit}",
        "how much +do {A} (earn|make|get) (per|for each) {unit}",
      ],
      total: [
        "by {job}, {A} +earn $# for #groups {unit:s}|{A} (+want|+need) to earn $#",
        "how much [money ](will|+do) {A} (earn|make) for #groups {unit:s}",
      ],
      groups: ["", "how many {unit:s} will it take[ {A:o}]|how many {unit:s} will it take to earn $#total"],
      newTotal: ["", "how much would {A} earn for #newGroups {unit:s}"],
    },
    noise: "{B} +earn $#size per {unit}|{A} +spend # minutes getting there",
  },
  {
    model: "groups",
    topic: "rates",
    cast: {
      "item unit size":
        "brick,pound,3-8|box of books,kilogram,5-25|bag of rice,pound,2-20|coin,gram,2-9|melon,pound,3-12|crate,kilogram,10-50|candy bar,ounce,2-6|sack of flour,kilogram,5-30|marble,gram,4-15|suitcase,pound,20-50|bale of hay,pound,40-70|can of soup,ounce,8-16",
    },
    say: {
      size: [
        "(a|each|every) {item} weighs # {unit:s}",
        "how much does (each|a single) {item} weigh|what is the weight of each {item}",
      ],
      total: [
        "#groups [identical ]{item:s} weigh # {unit:s}[ {inAll}]|a load of {item:s} weighs # {unit:s}",
        "how (much|many {unit:s}) do #groups {item:s} weigh|what is the [total ]weight of #groups {item:s}",
      ],
      groups: ["", "how many {item:s} are (there|in the load)"],
      newTotal: ["", "how much (do|would) #newGroups {item:s} weigh"],
    },
    noise: "each {item} costs $#|a {item2} weighs #size2 {unit2:s}",
  },
  {
    model: "groupsAndExtra",
    topic: "rates",
    weight: 2,
    cast: DONE,
    say: {
      grand: ["{A} (has|wants|needs|plans) to {verb} # {item:s}[ {inAll}]", "how many {item:s} will that make {inAll}"],
      extra: ["{A} already {verb:ed} # {item:s}|so far {A} {verb:ed} # {item:s}"],
      size: [
        "from now on {A} will {verb} # {item:s} {per} {unit}|{A} can {verb} # {item:s} {per} {unit}",
        "how many {item:s} must {A} {verb} each {unit} to finish",
      ],
      groups: ["{A} has # more {unit:s} to go", "how many more {unit:s} (will {A} need|will it take)[ to finish]"],
      total: ["", "how many more {item:s} (will {A}|is {A} going to) {verb}"],
    },
    noise: RATE_NOISE,
  },
  {
    model: "groupsAndExtra",
    topic: "rates",
    cast: {
      unit: "week|month|day",
      wish: "bike|guitar|phone|camera|trip|skateboard|telescope|tablet|puppy",
      extra: "5-90",
    },
    say: {
      extra: [
        "{A} [already ]has $# (saved|in the bank|in {his} piggy bank)",
        "how much did {A} have {atFirst}",
        "{A} has some savings",
      ],
      size: [
        "{A} (saves|puts away|adds) $# {per} {unit}",
        "how much does {A} save each {unit}",
        "{A} saves the same amount {each} {unit}",
      ],
      grand: [
        "after #groups {unit:s} {A} will have $#|{A} wants a {wish} that costs $#",
        "how much [money ]will {A} have (after|in) #groups {unit:s}",
      ],
      groups: ["", "(in|after) how many {unit:s} will {A} have enough"],
      total: ["", "how much will {A} add to {his} savings in #groups {unit:s}"],
    },
    noise: "{B} saves $#size {per} {unit}|{A} is # years old",
  },
  {
    model: "twoLots",
    topic: "rates",
    weight: 2,
    cast: {
      ...PRODUCERS,
      "early late":
        "last year,this year|at first,later on|before the break,after the break|in the first test,in the second test",
    },
    say: {
      size: ["a {maker} {verb:es} # {item:s} {per} {unit}"],
      first: ["{A} watched it¦ for # {unit:s}§ {early}"],
      second: ["{A} watched it¦ for # {unit:s}§ {late}"],
      total: ["", "how many {item:s} did it {verb} in all that time"],
      firstTotal: ["", "how many {item:s} did it {verb} {early}"],
      secondTotal: ["", "how many {item:s} did it {verb} {late}"],
      gap: ["", "how many more {item:s} did it {verb} {early} than {late}"],
    },
  },
  {
    model: "twoLots",
    topic: "rates",
    weight: 2,
    cast: {
      "gain unit win item":
        "point,level,clear,level|point,enemy,defeat,enemy|dollar,lawn,mow,lawn|ticket,game,win,game|dollar,candy bar,sell,candy bar|point,question,answer,question|star,book,read,book|coin,treasure,find,treasure|dollar,car,wash,car|sticker,chore,finish,chore|point,bag of cans,recycle,bag of cans",
    },
    say: {
      size: [
        "{A} (+earn|+get) # {gain:s} for {each} {item} {he} +{win}|{each} {item} +be worth # {gain:s}",
        "how many {gain:s} +be each {item} worth",
      ],
      groups: ["{A} had # {item:s} to {win}|there were # {item:s} {inAll}"],
      first: ["{A} (did not|forgot to|failed to) {win} # of them|{A} {win:ed} all but #[ of them]"],
      secondTotal: ["{A} earned # {gain:s}", "how many {gain:s} did {A} (earn|get)"],
      second: ["", "how many {item:s} did {A} {win}"],
    },
  },
  {
    model: "mixedGroups",
    topic: "rates",
    weight: 2,
    cast: {
      "verb item":
        "run,mile|read,page|do,push-up|walk,block|drink,cup of water|swim,lap|solve,problem|sell,paper|pick,basket|practice,song|eat,cracker|bike,kilometer|answer,call",
      "early late":
        "in the morning,in the evening|before lunch,after lunch|before school,after school|in the morning,in the afternoon",
    },
    say: {
      first: ["{each} day {A} +{verb} # {item:s} {early} and #second {late}|{A} +{verb} # {item:s} {early} every day"],
      second: ["{A} +{verb} # {item:s} {late} every day"],
      total: ["", "how many {item:s} +do {A} {verb} in #groups days"],
      groups: ["", `how many days will it take {A:o} to {verb} #total {item:s}`],
      firstTotal: ["", "how many {item:s} +do {A} {verb} {early} over #groups days"],
      secondTotal: ["", "in #groups days, how many {item:s} +do {A} {verb} {late}"],
      gap: ["", "over #groups days, how many more {item:s} +do {A} {verb} {early} than {late}"],
      lead: ["", "how many more {item:s} +do {A} {verb} {early} than {late} each day"],
      size: ["", "how many {item:s} +do {A} {verb} in a day"],
    },
  },
  {
    model: "mixedGroups",
    topic: "rates",
    cast: DONE,
    say: {
      first: [RATE],
      second: ["{B} +{verb} # [{item:s} ]{per} {unit}"],
      total: ["", "how many {item:s} (++do|will) they {verb} (together|{inAll}) in #groups {unit:s}"],
      groups: [
        "",
        "how many {unit:s} will it take (them together to {verb} #total|{A:n} to {verb} #firstTotal) {item:s}",
      ],
      firstTotal: ["", "how many {item:s} +do {A} {verb} in #groups {unit:s}"],
      secondTotal: ["", "how many {item:s} +do {B} {verb} in #groups {unit:s}"],
      gap: ["", "how many more {item:s} +do {A} {verb} than {B} in #groups {unit:s}"],
      lead: ["", "how many more {item:s} +do {A} {verb} than {B} each {unit}"],
    },
  },
  {
    model: "nested",
    topic: "rates",
    cast: {
      "verb item inner":
        "read,page,5-30|earn,dollar,6-20|pack,box,4-20|walk,mile,2-4|sew,shirt,2-6|type,letter,3-9|pick,basket,2-8|serve,customer,5-25",
      middle: "2-9",
    },
    say: {
      inner: ["{A} +{verb} # {item:s} (an|per|each) hour", "how many {item:s} +do {A} {verb} per hour"],
      middle: ["{A} +do this for # hours (a|each|every) day"],
      total: ["in #outer days {A} +{verb} # {item:s}", "how many {item:s} +do {A} {verb} in #outer days"],
      outer: ["", "how many days will it take {A:o} to {verb} #total {item:s}"],
      perOuter: ["", "how many {item:s} +do {A} {verb} (in a|each) day"],
      middles: ["", "how many hours +do {A} spend on it in #outer days"],
    },
  },
];
