import type { Story } from "../../types.js";
import { DONE, GOODS, PACKED } from "../settings.js";

const BUYER = { buyer: "学校|商店|食堂|幼儿园|超市|{A}|{A}|{A}", get: "买了|买来|运来|购进|准备了" };
const TAKERS = { taker: "个小朋友|个班|个小组|名同学|位老人|个同学" };
const PACK_NOISE = "还有#total{cl2}{item2}|每{pack}售价$#|{item2}每{pack2}有#size{cl2}";
const RATE = "{A}[平均]每{unit}{verb}#{cl}{item}|{A}每{unit}能{verb}{item}#{cl}";

export const ARITHMETIC_STORIES: Story[] = [
  {
    model: "parts",
    weight: 4,
    cast: {
      "place all cl one two size":
        "合唱队,学生,名,女生,男生,8-40|果园里,果树,棵,苹果树,梨树,30-400|养殖场,家禽,只,鸡,鸭,40-900|书架上,书,本,故事书,科技书,20-200|停车场,车,辆,小汽车,货车,8-90|花坛里,花,盆,月季花,菊花,10-90|工厂,工人,名,男工,女工,30-400|盒子里,棋子,颗,黑棋子,白棋子,10-90",
    },
    say: {
      whole: ["{place}{inAll}有#{cl}{all}|{place}有{one}和{two}共#{cl}", "{place}{inAll}有多少{cl}{all}"],
      first: ["{place}有{one}#{cl}|{place}的{one}有#{cl}", "{one}有多少{cl}", "其中一部分是{one}"],
      second: ["其余#{cl}是{two}|另外还有#{cl}{two}", "{two}有多少{cl}", "其余的是{two}"],
      gap: ["", "{one}比{two}多多少{cl}|{two}比{one}少多少{cl}"],
    },
    noise: "{place2}有#whole{cl2}{all2}",
  },
  {
    model: "goal",
    weight: 3,
    cast: {
      "task verb cl size":
        "一本书有,看,页,10-120|一条路长,修,米,50-900|一批零件有,加工,个,20-400|一堆煤有,运,吨,10-90|一条水渠长,挖,米,30-500|一份稿件有,打,个字,100-900|一批树苗有,栽,棵,20-200|一块地有,耕,公顷,5-60",
    },
    say: {
      need: ["{task}#{cl}", "{task}多少{cl}"],
      done: ["已经{verb}了#{cl}|第一天{verb}了#{cl}", "已经{verb}了多少{cl}"],
      later: ["后来又{verb}了#{cl}", "后来又{verb}了多少{cl}", "后来又{verb}了一些"],
      rest: ["还剩#{cl}没有{verb}", "还剩多少{cl}没有{verb}|还要{verb}多少{cl}才能{verb}完"],
      finalRest: ["还剩#{cl}", "还剩多少{cl}没有{verb}"],
    },
  },
  {
    model: "measures",
    weight: 2,
    cast: { "is unit more less size step": "身高,厘米,高,矮,110-150,2-20|体重,千克,重,轻,22-45,2-15" },
    say: {
      big: ["{A:n}的{is}是#{unit}", "{A:n}的{is}是多少{unit}"],
      small: ["{B:n}的{is}是#{unit}", "{B:n}的{is}是多少{unit}"],
      gap: [
        "{A:n}比{B:n}{more}#{unit}|{B:n}比{A:n}{less}#{unit}",
        "{A:n}比{B:n}{more}多少{unit}|{B:n}比{A:n}{less}多少{unit}",
      ],
      third: ["{C:n}的{is}是#{unit}", "{C:n}的{is}是多少{unit}"],
      lead: ["{C:n}比{B:n}{more}#{unit}|{B:n}比{C:n}{less}#{unit}"],
    },
  },
  {
    model: "groups",
    weight: 4,
    cast: { ...PACKED, ...BUYER },
    say: {
      groups: ["{buyer}{get}#{pack}{item}", "{get}多少{pack}{item}"],
      total: ["{buyer}{get}的{item}{inAll}有#{cl}", "{inAll}有多少{cl}{item}|{inAll}{get}多少{cl}{item}"],
      size: ["每{pack}[有|装]#{cl}", "平均每{pack}有多少{cl}"],
      newTotal: ["", "照这样计算，#newGroups{pack}有多少{cl}"],
    },
    noise: PACK_NOISE,
  },
  {
    model: "groups",
    weight: 3,
    cast: {
      "place holder item cl":
        "果园里,行,桃树,棵|礼堂里,排,座位,个|书架上,层,书,本|操场上,队,同学,名|菜地里,垄,白菜,棵|教学楼里,层,教室,间|花坛里,排,花,盆|停车场,排,汽车,辆",
    },
    say: {
      groups: ["{place}有#{holder}{item}", "{inAll}有多少{holder}"],
      total: ["{place}有#{cl}{item}", "{inAll}有多少{cl}{item}"],
      size: ["每{holder}[有]#{cl}", "平均每{holder}有多少{cl}"],
    },
  },
  {
    model: "groups",
    topic: "sharing",
    weight: 4,
    cast: { ...PACKED, ...TAKERS },
    say: {
      total: ["{A}有#{cl}{item}|{A}买了#{cl}{item}", "{inAll}需要多少{cl}{item}"],
      groups: ["把{item}平均分给#{taker}", "可以分给{many}{taker}"],
      size: ["每{taker}分[到]#{cl}", "每{taker}(分到|能分|分得){many}{cl}"],
    },
    noise: "{A}还有#total{cl2}{item2}|{B}有#total{cl}{item}",
  },
  {
    model: "groups",
    topic: "sharing",
    weight: 2,
    cast: PACKED,
    say: {
      total: ["有#{cl}{item}|{A}要把#{cl}{item}装起来"],
      size: ["每#{cl}装一{pack}|每{pack}装#{cl}", "平均每{pack}装{many}{cl}"],
      groups: ["正好装了#{pack}", "(可以|能)装{many}{pack}"],
    },
    noise: PACK_NOISE,
  },
  {
    model: "groupsAndExtra",
    topic: "sharing",
    weight: 3,
    cast: { ...PACKED, ...TAKERS },
    say: {
      grand: ["{A}有#{cl}{item}", "{A}原来有多少{cl}{item}"],
      extra: ["{A}(留下|卖了|拿走)#{cl}{item}"],
      groups: ["剩下的平均分给#{taker}", "剩下的可以分给{many}{taker}", "剩下的全部分完"],
      size: ["每{taker}分到#{cl}", "每{taker}分到{many}{cl}"],
    },
    noise: "{B}有#total{cl2}{item2}",
  },
  {
    model: "groupsAndExtra",
    weight: 2,
    cast: PACKED,
    say: {
      grand: ["{inAll}有#{cl}{item}", "{inAll}有多少{cl}{item}"],
      groups: ["{item}已经装了#{pack}", "装了多少{pack}"],
      size: ["每{pack}装#{cl}", "平均每{pack}装多少{cl}"],
      extra: ["还剩#{cl}没有装", "还剩多少{cl}没有装"],
      total: ["", "已经装了多少{cl}"],
    },
  },
  {
    model: "groupsLessUsed",
    weight: 2,
    cast: { ...PACKED, ...BUYER },
    say: {
      groups: ["{buyer}{get}#{pack}{item}"],
      size: ["每{pack}#{cl}", "每{pack}有多少{cl}"],
      used: ["已经(用去|卖出|分掉)#{cl}", "已经用去多少{cl}"],
      left: ["还剩#{cl}", "还剩[下]多少{cl}"],
    },
    noise: PACK_NOISE,
  },
  {
    model: "twoLots",
    weight: 2,
    cast: { ...PACKED, "early late": "上午,下午|昨天,今天|第一次,第二次" },
    say: {
      first: ["商店{early}卖出#{pack}{item}"],
      second: ["{late}又卖出#{pack}", "{late}卖出多少{pack}"],
      size: ["每{pack}{item}有#{cl}", "平均每{pack}有多少{cl}"],
      total: ["{early}和{late}共卖出#{cl}", "{inAll}卖出多少{cl}"],
      gap: ["", "{early}比{late}多卖出多少{cl}"],
      firstTotal: ["", "{early}卖出多少{cl}"],
    },
  },
  {
    model: "twoKinds",
    weight: 2,
    cast: {
      "one two pack": "苹果,梨,筐|大米,面粉,袋|白菜,萝卜,筐|香蕉,橘子,箱|黄豆,绿豆,袋",
      size: "10-50",
      size2: "10-50",
    },
    say: {
      groups: ["商店运来#{pack}{one}，每{pack}#size千克|商店运来{one}#{pack}"],
      size: ["{one}每{pack}重#千克"],
      groups2: ["还运来#{pack}{two}", "运来{two}多少{pack}"],
      size2: ["{two}每{pack}重#千克", "{two}每{pack}重多少千克"],
      total2: ["还运来#千克{two}", "运来{two}多少千克"],
      total: ["", "运来{one}多少千克"],
      sum: ["{one}和{two}共重#千克", "{one}和{two}{inAll}重多少千克"],
      gap: ["", "{one}比{two}多多少千克"],
    },
  },
  {
    model: "nested",
    cast: { "big mid item cl": "个书架,层,书,本|箱,盒,钢笔,支|栋楼,层,住户,户|个年级,个班,学生,名|辆车,箱,饮料,瓶" },
    say: {
      outer: ["有#{big}", "有多少{big}"],
      middle: ["每{big}有#{mid}"],
      inner: ["每{mid}有#{cl}{item}", "平均每{mid}有多少{cl}{item}"],
      total: ["{inAll}有#{cl}{item}", "{inAll}有多少{cl}{item}"],
    },
  },
  {
    model: "regrouped",
    cast: PACKED,
    say: {
      groups: ["一批{item}每{pack}装#size{cl}，可以装#{pack}"],
      newGroups: ["", "如果每{pack}装#newSize{cl}，可以装多少{pack}"],
      newSize: ["", "如果要装成#newGroups{pack}，平均每{pack}装多少{cl}"],
    },
  },
  {
    model: "groups",
    topic: "rates",
    weight: 6,
    cast: DONE,
    say: {
      size: [RATE, "{A}平均每{unit}{verb}多少{cl}"],
      total: [
        "{A}#groups{unit}{verb}了#{cl}{item}|{A}要{verb}#{cl}{item}",
        "{A}#groups{unit}(能|可以|一共){verb}多少{cl}",
      ],
      groups: ["", "{A}需要多少{unit}|{A}{verb}#total{cl}需要多少{unit}"],
      newTotal: ["", "照这样计算，#newGroups{unit}(能|可以){verb}多少{cl}"],
      newGroups: ["", "照这样的速度，{verb}#newTotal{cl}需要多少{unit}"],
    },
    noise: "{B}每{unit}{verb}#size{cl}",
  },
  {
    model: "groupsAndExtra",
    topic: "rates",
    weight: 3,
    cast: DONE,
    say: {
      grand: ["{A}(要|计划){verb}#{cl}{item}"],
      extra: ["{A}已经{verb}了#{cl}"],
      size: ["剩下的每{unit}{verb}#{cl}", "剩下的平均每{unit}要{verb}多少{cl}"],
      groups: ["剩下的要#{unit}完成", "还要多少{unit}才能完成"],
    },
  },
  {
    model: "mixedGroups",
    topic: "rates",
    weight: 2,
    cast: DONE,
    say: {
      first: [RATE],
      second: ["{B}每{unit}{verb}#{cl}{item}"],
      total: ["", "他们#groups{unit}{inAll}{verb}多少{cl}"],
      groups: ["", "他们合起来{verb}#total{cl}需要多少{unit}"],
      gap: ["", "#groups{unit}{A:n}比{B:n}多{verb}多少{cl}"],
      secondTotal: ["", "{B:n}#groups{unit}{verb}多少{cl}"],
    },
  },
  {
    model: "basket",
    weight: 4,
    cast: GOODS,
    say: {
      paid: ["{A}带了$#", "{A}带了多少元"],
      count: ["{A}买了#{cl}{good}", "{A}买了{many}{cl}{good}"],
      price: ["每{cl}{good}$#|{good}的单价是$#", "每{cl}{good}多少元|{good}的单价是多少元"],
      cost: ["{A}买{good}(用去|花了)$#", "买{good}(用去|花了|需要)多少元"],
      firstChange: ["还剩$#", "还剩多少元"],
    },
    noise: "每{cl2}{good2}$#price2",
  },
  {
    model: "basket",
    weight: 3,
    cast: GOODS,
    say: {
      count: ["{A}买了#{cl}{good}"],
      price: ["每{cl}{good}$#"],
      count2: ["{A}又买了#{cl2}{good2}"],
      price2: ["每{cl2}{good2}$#", "每{cl2}{good2}多少元"],
      paid: ["付给售货员$#"],
      bill: ["{inAll}用去$#", "{inAll}(用去|花了|应付)多少元"],
      change: ["", "应找回多少元"],
    },
  },
  {
    model: "shopping",
    weight: 3,
    cast: GOODS,
    say: {
      price: ["一{cl}{good}$#", "一{cl}{good}多少元"],
      price2: ["一{cl2}{good2}$#", "一{cl2}{good2}多少元"],
      price3: ["一{cl3}{good3}$#"],
      gap: ["{good}比{good2}贵$#|{good2}比{good}便宜$#", "{good}比{good2}贵多少元|{good2}比{good}便宜多少元"],
      bill: ["买一{cl}{good}和一{cl2}{good2}共用$#", "买一{cl}{good}和一{cl2}{good2}{inAll}要多少元"],
      purse: ["{A}只有$#"],
      lack: ["", "{A}买一{cl}{good}还差多少元"],
      change: ["", "{A}用$#paid买一{cl}{good}和一{cl2}{good2}，应找回多少元"],
      firstChange: ["", "{A}用$#paid买一{cl}{good}，应找回多少元"],
    },
  },
];
