import type { Story } from "../../types.js";
import { PACKED } from "../settings.js";

const PAIRS = {
  "one two cl":
    "桃树,梨树,棵|男生,女生,人|故事书,科技书,本|白兔,黑兔,只|大米,面粉,袋|红花,黄花,朵|足球,排球,个|鸡,鸭,只",
};

export const REASONING_STORIES: Story[] = [
  {
    model: "ages",
    weight: 8,
    cast: {
      "kid elder gap": "小明,爸爸,24-32|小红,妈妈,23-30|小丽,姐姐,2-8|小刚,哥哥,2-9|小华,爷爷,50-62|芳芳,老师,15-30",
    },
    say: {
      young: ["{kid}今年#岁", "{kid}今年{many}岁"],
      old: ["{elder}今年#岁", "{elder}今年多少岁"],
      gap: ["{elder}比{kid}大#岁|{kid}比{elder}小#岁", "{elder}比{kid}大多少岁"],
      sum: ["{kid}和{elder}今年的年龄和是#岁", "{kid}和{elder}今年的年龄和是多少岁"],
      youngLater: ["#years年后{kid}#岁", "#years年后{kid}多少岁"],
      youngEarlier: ["#years年前{kid}#岁", "#years年前{kid}{many}岁"],
      oldLater: ["", "#years年后{elder}多少岁|当{kid}#youngLater岁时，{elder}多少岁"],
    },
  },
  {
    model: "sumAndGap",
    weight: 3,
    cast: PAIRS,
    say: {
      sum: ["{one}和{two}{inAll}有#{cl}"],
      gap: ["{one}比{two}多#{cl}|{two}比{one}少#{cl}"],
      big: ["", "{one}有多少{cl}"],
      small: ["", "{two}有多少{cl}"],
    },
  },
  {
    model: "sumAndTimes",
    weight: 4,
    cast: PAIRS,
    say: {
      sum: ["{one}和{two}{inAll}有#{cl}"],
      gap: ["{one}比{two}多#{cl}"],
      times: ["{one}是{two}的#*"],
      small: ["", "{two}有多少{cl}"],
      big: ["", "{one}有多少{cl}"],
    },
  },
  ...[
    ["above", "多"],
    ["below", "少"],
  ].map(
    ([name, degree]): Story => ({
      model: "sumAndTimes",
      topic: "times-as-many",
      weight: 3,
      cast: PAIRS,
      say: {
        small: ["{two}有#{cl}", "{two}有多少{cl}"],
        [name]: ["{one}有#{cl}", "{one}有多少{cl}"],
        times: [`{one}比{two}的#*[还]${degree}#extra{cl}`],
      },
    }),
  ),
  {
    model: "hiddenNumber",
    weight: 6,
    say: {
      number: ["", "这个数是多少|求这个数"],
      plus: ["一个数加上#term得#|一个数与#term的和是#", "比#number多#term的数是多少"],
      minus: ["一个数减去#term得#|比一个数少#term的数是#", "比#number少#term的数是多少"],
      product: ["一个数的#factor*是#|一个数乘#factor的积是#", "#number的#factor*是多少"],
      quotient: ["一个数除以#factor，商是#", "#number除以#factor的商是多少"],
      productPlus: ["一个数的#factor*加上#term等于#|比一个数的#factor*多#term的数是#"],
      productMinus: ["一个数的#factor*减去#term等于#|一个数的#factor*比#多#term"],
      plusTimes: ["一个数加上#term，再乘#factor，结果是#"],
      quotientPlus: ["一个数除以#factor，再加上#term，结果是#"],
    },
  },
  {
    model: "twoValues",
    weight: 4,
    cast: { "piece low high": "人民币,2 5,10 20 50|门票,3-8,10-30|邮票,2 3,5 6 8" },
    say: {
      count: ["{A}有面值$#low和$#high的{piece}共#张"],
      lows: ["{A}有#张$#low的{piece}", "面值较小的有多少张"],
      highs: ["{A}有#张$#high的{piece}", "面值较大的有多少张|$#high的{piece}有多少张"],
      value: ["{A:p}{piece}合起来是$#", "这些{piece}{inAll}是多少元"],
    },
  },
  {
    model: "span",
    weight: 4,
    cast: { event: "比赛|会议|演出|活动|参观", from: "2-5", length: "2-6" },
    say: {
      from: ["{event}下午#时开始", "{event}是下午几时开始的"],
      length: ["{event}进行了#小时", "{event}进行了几小时"],
      to: ["{event}在当天午后#时结束", "{event}在午后几时结束"],
    },
  },
  {
    model: "remainder",
    weight: 4,
    cast: PACKED,
    say: {
      total: ["有#{cl}{item}", "{inAll}有多少{cl}{item}"],
      size: ["每{pack}[最多]装#{cl}{item}"],
      needed: ["", "全部装完至少要装多少{pack}"],
      full: ["装满了#{pack}", "(最多可以|能)装满{many}{pack}"],
      over: ["还剩#{cl}", "尽量装满后还剩几{cl}"],
    },
    noise: "每{pack}售价$#",
  },
  {
    model: "remainder",
    weight: 3,
    cast: { "trip carrier size": "去划船,条船,4-8|去春游,辆车,20-45|去露营,顶帐篷,3-6|坐缆车,辆缆车,4-9" },
    say: {
      total: ["#名同学{trip}"],
      first: ["#名男生和#second名女生{trip}"],
      size: ["每{carrier}(最多容纳|限)#人"],
      needed: ["", "至少需要{many}{carrier}"],
    },
  },
];
