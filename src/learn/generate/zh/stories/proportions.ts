import type { Story } from "../../types.js";

const TASKS = {
  "task all verb cl":
    "一本书有,全书,看,页|一条路长,全长,修,米|一批货物有,这批货物,运,吨|一袋大米重,这袋大米,吃,千克|一根绳子长,全长,用,米|一批零件有,总数,加工,个|" +
    "一桶油重,这桶油,用,千克|一堆煤有,这堆煤,烧,吨|一批水果有,总数,卖,千克|一块地有,这块地,耕,公顷|一条水渠长,全长,挖,米",
};
const GOODS = { good: "一件上衣|一台电视机|一辆自行车|一双运动鞋|一套图书|一个书包|一台电风扇|一块手表|一张书桌" };

function shareStories(topic: "fractions" | "percents"): Story[] {
  const [what, kind] = topic === "fractions" ? ["几分之几", "Fraction"] : ["百分之几", "Percent"];
  return [
    {
      model: "share",
      topic,
      weight: 3,
      cast: TASKS,
      say: {
        whole: ["{task}#{cl}", "{task}多少{cl}"],
        share: ["已经{verb}了{all}的#&"],
        part: ["已经{verb}了#{cl}", "已经{verb}了多少{cl}"],
        rest: ["还剩#{cl}", "还剩[下]多少{cl}[没有{verb}]"],
        [`part${kind}`]: ["", `{verb}了{all}的${what}`],
        [`rest${kind}`]: ["", `还剩{all}的${what}`],
      },
    },
    {
      model: "share",
      topic,
      weight: 2,
      cast: {
        "place all cl one two":
          "学校,学生,名,男生,女生|果园里,果树,棵,桃树,其他果树|图书馆,图书,本,科技书,其他书|农场,家禽,只,鸡,其他家禽|车间,工人,名,女工,男工|商店,水果,千克,苹果,其他水果",
      },
      say: {
        whole: ["{place}有{all}#{cl}", "{place}{inAll}有{all}多少{cl}"],
        share: ["其中{one}占#&|{one}占{all}总数的#&"],
        part: ["{place}有{one}#{cl}", "{one}有多少{cl}"],
        rest: ["{place}有{two}#{cl}", "{two}有多少{cl}"],
        [`part${kind}`]: ["", `{one}占{all}总数的${what}`],
        [`rest${kind}`]: ["", `{two}占{all}总数的${what}`],
      },
      noise: "{place2}有{all2}#whole{cl2}",
    },
    {
      model: "twoShares",
      topic,
      weight: 4,
      cast: { ...TASKS, "early late": "第一天,第二天|第一次,第二次|上午,下午|第一周,第二周" },
      say: {
        whole: ["{task}#{cl}", "{task}多少{cl}"],
        share: ["{early}{verb}了{all}的#&"],
        next: ["{late}又{verb}了{all}的#&"],
        ofRest: ["{late}{verb}了(余下|剩下)的#&"],
        fixed: ["{late}又{verb}了#{cl}"],
        used: ["这时{inAll}{verb}了#{cl}", "{inAll}{verb}了多少{cl}"],
        gap: ["", "{early}比{late}多{verb}多少{cl}"],
        fromRest: ["", "{late}{verb}了多少{cl}"],
        ...Object.fromEntries(
          ["left", "lastLeft", "fixedLeft"].map((name) => [name, ["还剩#{cl}", "还剩[下]多少{cl}"]]),
        ),
        ...(topic === "fractions" && {
          usedFraction: ["", "{inAll}{verb}了{all}的几分之几"],
          leftFraction: ["", "还剩{all}的几分之几"],
        }),
      },
    },
    ...[
      ["higher", "增加|多|增长", "risePercent"],
      ["lower", "减少|少|降低", "fallPercent"],
    ].map(
      ([now, verb, percent]): Story => ({
        model: "growth",
        topic,
        weight: 2,
        cast: {
          "owner what cl":
            "某工厂,生产机器,台|果园,收苹果,吨|学校,招生,人|养殖场,养鸡,只|某小区,用水,吨|商场,售出空调,台",
          "before after": "去年,今年|上个月,这个月|原计划,实际",
          verb,
        },
        say: {
          old: ["{owner}{before}{what}#{cl}", "{before}{what}多少{cl}"],
          [now]: ["{owner}{after}{what}#{cl}", "{after}{what}多少{cl}"],
          rate: ["{after}比{before}{verb}了#&"],
          change: ["", "{after}比{before}{verb}了多少{cl}"],
          ...(topic === "percents" && { [percent]: ["", "{after}比{before}{verb}了百分之几"] }),
        },
      }),
    ),
  ];
}

export const PROPORTION_STORIES: Story[] = [
  ...shareStories("fractions"),
  ...shareStories("percents"),
  {
    model: "discount",
    weight: 6,
    cast: GOODS,
    say: {
      price: ["{good}原价$#", "{good}的原价是多少元"],
      kept: ["现在打#@出售|商场按#@销售"],
      off: ["现在降价#%"],
      sale: ["现价是$#", "现价是多少元|现在买要花多少元"],
      saving: ["现在比原来便宜了$#", "比原来便宜了多少元"],
      offPercent: ["", "降价了百分之几"],
    },
  },
  {
    model: "tax",
    weight: 3,
    cast: { firm: "一家饭店|某商场|一家超市|某公司", list: "2000-90000/1000" },
    say: {
      price: ["{firm}上月的营业额是$#", "{firm}上月的营业额是多少元"],
      rate: ["按营业额的#%缴纳税款"],
      tax: ["上月缴纳税款$#", "应缴纳税款多少元"],
      taxPercent: ["", "税率是百分之几"],
    },
  },
  {
    model: "interest",
    weight: 4,
    say: {
      sum: ["{A}把$#存入银行", "{A}存入了多少元"],
      years: ["存期#年|定期#年"],
      rate: ["年利率是#%"],
      interest: ["到期后得到利息$#", "到期后可得利息多少元"],
      total: ["", "到期后本金和利息{inAll}多少元"],
    },
  },
  {
    model: "ratio",
    weight: 6,
    cast: {
      "one two cl":
        "男生,女生,人|桃树,梨树,棵|故事书,科技书,本|水泥,黄沙,吨|鸡,鸭,只|红球,白球,个|大米,面粉,千克|甲车间工人,乙车间工人,名",
    },
    say: {
      a: ["{one}(与|和){two}的比是#(:|：)#b"],
      first: ["{one}有#{cl}", "{one}有多少{cl}"],
      second: ["{two}有#{cl}", "{two}有多少{cl}"],
      whole: ["{one}和{two}共有#{cl}", "{one}和{two}{inAll}有多少{cl}"],
      gap: ["{one}比{two}多#{cl}", "{one}比{two}多多少{cl}"],
    },
  },
  {
    model: "average",
    weight: 6,
    cast: {
      "verb cl each w x y z size":
        "考,分,科,语文,数学,英语,科学,70-88|看,页,天,第一天,第二天,第三天,第四天,15-50|跳,下,次,第一次,第二次,第三次,第四次,80-140",
    },
    say: {
      a: ["{A}{w}{verb}了#{cl}"],
      b: ["{A}{x}{verb}了#{cl}"],
      c: ["{A}{y}{verb}了#{cl}", "要使平均每{each}达到#mean{cl}，{y}要{verb}多少{cl}"],
      d: ["{A}{z}{verb}了#{cl}", "要使平均每{each}达到#meanOfFour{cl}，{z}要{verb}多少{cl}"],
      ...Object.fromEntries(
        ["meanOfTwo", "mean", "meanOfFour"].map((name) => [name, ["", "{A}平均每{each}{verb}多少{cl}"]]),
      ),
    },
  },
];
