import type { Slots } from "../template.js";

export const PHRASES: Slots = {
  inAll: "in all|in all|altogether|altogether|in total|in total|all together|total",
  atFirst: "at first|at first|to begin with|at the start|originally|initially|in the beginning|to start with",
  next: "then|then|then|later,|later|after that,|next,|afterwards,|a little later,",
  find: "find|find|work out|calculate|figure out",
  each: "each|each|each|every",
  equally: "equally|equally|evenly",
  per: "a|per|per|each|every",
  relative:
    "brother|sister|mother|father|cousin|aunt|uncle|grandmother|grandfather|mom|dad|friend|neighbor|teacher|best friend",
  // What follows ^ comes after the rest of the sentence.
  packed:
    "#a {pack:s} of #b {things}|#a {pack:s} of #b {things} each|#a {pack:s} of {things}^ with #b in each {pack}|#a {pack:s} of {things}^. {each} {pack} {hold} #b {things}|#a {pack:s} with #b {things} in each|#a {pack:s} of {things}^, and each {pack} {hold} #b",
  aside:
    "{A} is # years old|{A} has # (cousins|pets|classmates|cats|neighbors)|{A} lives # (miles|blocks|kilometers) from (school|the park|the store|town)|{A} (woke|got) up # minutes (early|late)|{A} has lived in town for # years|{A:p} {relative} has # (dogs|hats|plants|rabbits)",
  idle: "||||what color (is it|are they)|why is that|is that enough|what (day|month) is it|what happens next|who saw it|is that a lot|where did it happen|what do you think|can you draw a picture of it|what is the weather like|which word is a noun|what is the story about",
  idleAboutActor:
    "what is {A:p} favorite (color|food|game|animal|subject)|where does {A} live|why did {A} do that|how does {A} feel|who is {A:p} (teacher|best friend|neighbor)|what should {A} do next|is {A} happy|what is {A:p} last name|where did {A} go afterwards|what was {A} wearing",
};

export const TIMES: string[] = [
  "on Monday|on Tuesday|on Wednesday|on Thursday|on Friday",
  "on Monday|on Tuesday|on Wednesday|on Thursday|on Friday",
  "on Thursday|on Friday|on Saturday|on Sunday",
  "on Saturday|on Sunday",
  "in the morning|in the afternoon|in the evening",
  "in the morning|in the afternoon|in the evening",
  "this morning|this afternoon",
  "yesterday|today",
  "yesterday|today",
  "last week|this week",
  "last month|this month",
  "last year|this year",
  "before lunch|after lunch",
  "before dinner|after dinner",
  "during the week|over the weekend",
  "in March|in April|in May|in June|in July",
  "in September|in October|in November|in December",
  "in the spring|in the summer|in the fall",
  "on the first day|on the second day|on the third day|on the fourth day",
  "in the first week|in the second week|in the third week",
];
