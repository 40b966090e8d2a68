// The words of episodes, as the generator's templates. `#` is a number, and a list is split at semicolons.
import type { Language } from "../../text/index.js";

export interface Measure {
  /** In a rule: "its weight". */
  name: string;
  /** Of a thing: "weighs # kg". */
  fact: string;
  /** In a tariff: "kg", of "3 for each kg". */
  one: string;
}

interface Wording {
  things: string[];
  results: string[];
  measures: Measure[];
  /** Each tells {x} and {y}. */
  operations: Record<string, string>;
  /** Other ways to tell an operation on {x} with one constant, such as "* 2". */
  idioms: Record<string, string>;
  rule: string;
  /** A tariff tells its {terms}: a {size} for each {one}, a fixed {size}, or a rate past a {free} amount. */
  tariff: { opening: string; rate: string; fixed: string; beyond: string; "+": string; "-": string };
  /** Tells {facts} of a {thing}, and asks for its {result}. */
  question: string;
  /** Joins the last two facts, and then the others. */
  joints: [string, string];
  /** Joins them as {sentences}. */
  stop: string;
  syllables: string[];
  units: string[];
  unitRule: string;
  toSmall: string;
  toLarge: string;
}

const items = (text: string): string[] => text.split(/;\s*/);

const singular = (noun: string): string => noun.replace("feet", "foot").replace(/(?<=ss|x|ch)es$|s$/, "");

function sized(name: string, unit: string, phrase: string): Measure {
  return { name: `(its|the) ${name}`, fact: `${phrase}|${phrase}|has a ${name} of # ${unit}`, one: singular(unit) };
}

function counted(entry: string): Measure {
  const [noun, verbs = "has"] = entry.split(":");
  return { name: `(its|the|the number of) ${noun}`, fact: `(${verbs}|has) # ${noun}`, one: singular(noun) };
}

function sizedInChinese(entry: string): Measure {
  const [name, short, unit] = entry.split(":");
  return { name, fact: `${short}#${unit}|${name}(是|为|有|达到)#${unit}`, one: unit };
}

function countedInChinese(entry: string): Measure {
  const [noun, unit, verbs = "有"] = entry.split(":");
  return {
    name: `${noun}(数|的数量|的${unit}数)`,
    fact: `(${verbs}|有)#${unit}${noun}|${noun}(有|共)#${unit}`,
    one: unit + noun,
  };
}

export const WORDING: Record<Language, Wording> = {
  en: {
    things: items(
      `crate; parcel; kite; raft; robot; tower; barrel; wagon; quilt; drum; lantern; sled; statue; puzzle; basket; ladder;
      tent; trunk; team; player; ship; farm; house; club; machine; van; cake; dragon; castle; garden; order; shop; rocket;
      bridge; hotel; cabin; poster; knight; village; truck; bakery; class; band; fence; model; plane; monster; camp; job;
      parcel|package; ship|boat; shop|store; truck|lorry; player|contestant; team|squad; house|home; taxi|cab; pupil|student`,
    ),
    results: items(
      `fee; score; toll; rating; tax; price; bonus; index; grade; value; fare; duty; charge; cost; rank; level; power; code;
      fee|charge|cost; price|cost; score|total|result; pay|wage; fine|penalty; prize|reward|payout; bill|charge; grade|mark;
      rent; reward; fine; size; strength; magic number; handicap; premium; credit; load; dose; wage; prize; quota; mark`,
    ),
    measures: [
      sized("weight", "kg", "weighs # (kg|kilograms)"),
      sized("length", "m", "is # (m|meters) long"),
      sized("height", "feet", "is # feet (tall|high)"),
      sized("width", "cm", "is # cm (wide|across)"),
      sized("depth", "inches", "is # inches deep"),
      sized("age", "years", "is # years old"),
      sized("speed", "mph", "(moves|goes|runs) at # mph"),
      sized("volume", "liters", "holds # liters"),
      sized("distance", "km", "(travels|covers|goes) # km"),
      sized("time", "hours", "(takes|works|lasts) # hours"),
      sized("area", "acres", "(covers|takes up) # acres"),
      sized("temperature", "degrees", "is at # degrees"),
      sized("stay", "days", "(is kept|is rented|is hired|is out) for # days"),
      sized("duration", "minutes", "(runs|is used|waits|plays) for # minutes"),
      sized("trip", "miles", "(drives|rides|is sent) # miles"),
      sized("load", "tons", "(carries|lifts|hauls) # tons"),
      ...items(
        `wheels; doors; windows; rooms; stars:earns|gets; goals:scores|makes; fouls:makes|gets; wins:gets|earns; losses;
        coins:finds|holds; gems:finds|collects; flags:carries|flies; boxes:carries|holds; guests:hosts|takes; workers:hires;
        bolts:uses|needs; ropes:uses|needs; stops:makes; nights:stays|books; pages:uses|fills; medals:wins|earns; legs; wings;
        horns; trees:plants|grows; lamps:lights|needs; tickets:sells|buys; errors:makes; laps:runs|does; keys:holds|finds;
        spots; layers:needs; members; bags:carries|packs; stamps:needs|uses; seats; badges:earns|wins; candles:uses|burns`,
      ).map(counted),
    ],
    operations: {
      "+": "{x} plus {y}|{x} plus {y}|{x} added to {y}",
      "-": "{x} minus {y}|{x} less {y}",
      "*": "{x} times {y}|{x} times {y}|{x} multiplied by {y}",
      "/": "{x} divided by {y}|{x} over {y}",
      "(+)": "the (sum|total) of {x} and {y}",
      "(-)": "the difference between {x} and {y}",
    },
    idioms: { "* 2": "(twice|double) {x}", "* 3": "(three times|triple) {x}", "/ 2": "half [of ]{x}" },
    tariff: {
      opening: `(The {result} (of|for) a {thing} is|A {thing} (gets|is given|pays)|(We charge|The rule gives) a {thing}) {terms}. `,
      rate: "{size} (per|for each|for every) {one}",
      fixed: "a (flat|fixed|basic) {size}|{size} to start[ with]|a base of {size}",
      beyond: "{size} (per|for each|for every) {one} (over|above|beyond|after the first) {free}",
      "+": "[,] (plus|and|and then) ",
      "-": "[,] (minus|less|but loses) ",
    },
    rule: "(The {result} of a {thing} is|A {thing}'s {result} (is|equals)|To get the {result}, take) {rule}. ",
    question: `(A|A|This|Another|Tom's|Our|A new) {thing} {facts}. {ask}|(A|The|Her|My) {thing} {sentences}. {ask}
      |What is the {result} (of|for) a {thing} (that|which) {facts}?
      |(Find|Work out|Calculate) the {result} (of|for) a {thing} (that|which) {facts}.
      |(If|When|Suppose) a {thing} {facts}, (what is|how much is|how big is) (its|the) {result}?
      |(Today|This time|Next,|On Monday) (Ben's|Lily's|another|a second) {thing} {facts}. {ask}
      |(We have|There is|Ann looks at) a {thing}. It {facts}. {ask}`.replace(/\n */g, ""),
    joints: [" and ", ", "],
    stop: ". It [also ]|, and it ",
    syllables: items("zor; blip; quen; dra; mox; vel; tarn; flo; grib; wum; sna; kel; plo; yar"),
    units: items("grams; meters; liters; coins; steps; beads; minutes; points; pounds; cups; feet; days; sheets; eggs"),
    unitRule: "(A|Each|Every) {word} (is|holds|equals|is worth) # {unit}. |There are # {unit} in a {word}. ",
    toSmall: `How many {unit} (are in|are there in|make) # {word}s?|(Convert|Change) # {word}s (to|into) {unit}.
      |(A trader|Mia|The cook|Ben) (has|buys|needs|finds) # {word}s. How many {unit} is that?`.replace(/\n */g, ""),
    toLarge: `How many {word}s (are in|are there in|make) # {unit}?|(Convert|Change) # {unit} (to|into) {word}s.
      |(A trader|Mia|The cook|Ben) (has|buys|needs|finds) # {unit}. How many {word}s is that?`.replace(/\n */g, ""),
  },
  zh: {
    things: items(
      `木箱; 包裹; 风筝; 木筏; 机器人; 灯塔; 水桶; 货车; 花灯; 雕像; 帐篷; 竹篮; 梯子; 陶罐; 球队; 选手; 轮船; 农场; 房子; 社团;
      机器; 蛋糕; 城堡; 花园; 订单; 商店; 火箭; 旅馆; 海报; 村庄; 班级; 乐队; 模型; 飞机; 怪兽; 营地; 工程; 仓库;
      包裹|快递; 轮船|货船; 商店|小店; 货车|卡车; 选手|参赛者; 球队|队伍; 旅馆|酒店; 同学|学生`,
    ),
    results: items(
      `运费; 得分; 过路费; 评分; 税款; 售价; 奖金; 指数; 积分; 价值; 保管费; 费用; 等级; 战斗力; 密码; 租金; 罚款; 能量;
      幸运数; 保费; 报酬; 定额; 成绩; 服务费; 排名分; 补贴;
      费用|收费|总价; 得分|总分|分数; 工资|报酬|工钱; 罚款|罚金; 运费|邮费; 租金|租费; 奖金|奖励`,
    ),
    measures: [
      ...items(
        `重量:重:千克; 长度:长:米; 高度:高:分米; 宽度:宽:厘米; 深度:深:米; 厚度:厚:毫米; 年龄:已经:岁; 容量:能装:升;
        路程:行驶了:千米; 时间:用了:小时; 面积:占地:公顷; 温度:测得:度; 租期:租了:天; 时长:持续了:分钟; 载重:运了:吨`,
      ).map(sizedInChinese),
      ...items(
        `轮子:个; 窗户:扇; 房间:个; 星星:颗:得到|获得; 进球:个:打入; 犯规:次; 金币:枚:找到|装着; 宝石:颗:收集了; 旗子:面:插着;
        箱子:只:装了|运了; 客人:位:接待了; 工人:名:雇了; 螺丝:颗:用了|需要; 绳子:根:用了|需要; 奖牌:枚:获得|赢得; 树:棵:种了;
        灯:盏:装了|点亮了; 门票:张:卖出|买了; 错误:处:出现; 钥匙:把:找到; 成员:名; 邮票:张:贴了|用了; 座位:个; 蜡烛:支:用了`,
      ).map(countedInChinese),
    ],
    operations: {
      "+": "{x}(加|加上|再加){y}",
      "-": "{x}(减|减去|再减去){y}",
      "*": "{x}(乘|乘以){y}",
      "/": "{x}除以{y}",
      "(+)": "{x}与{y}的和",
      "(-)": "{x}与{y}的差",
    },
    idioms: { "* 2": "{x}的(2|两)倍", "* 3": "{x}的(3|三)倍", "/ 2": "{x}的一半" },
    tariff: {
      opening: "({thing}的{result}(这样算|规定如下|的标准是)：|规定：|按规定，|计算{result}时，){terms}。",
      rate: "每{one}(算|计|收|得|记|){size}",
      fixed: "(固定的|基础的|起步的|底数){size}",
      beyond: "超过{free}的部分每{one}(算|计|收){size}",
      "+": "，(另加|再加|加上|另外)",
      "-": "，(扣除|再减|减去)",
    },
    rule: "({thing}的{result}(等于|是)|规定：{result}(是|等于)|计算{thing}的{result}，要用){rule}。",
    question:
      `(某|某个|这个|已知|如果|新来的|小明的|){thing}{facts}(，|。){ask}|有个{thing}，[它]{sentences}(，|。){ask}
      |(今天|这次|上周|后来)(另有|又来了|小红的|王叔叔的){thing}，{facts}(，|。){ask}
      |{facts}的{thing}，{result}是多少？`.replace(/\n */g, ""),
    joints: ["，|，(还|而且|并且)|、", "，"],
    stop: "，它|；",
    syllables: items("珂; 洛; 岚; 璞; 橹; 崴; 迦; 芮; 蔻; 缇; 珈; 铎"),
    units: items("克; 米; 升; 枚; 步; 颗; 分钟; 张; 斤; 元"),
    unitRule: "每{word}(是|等于|相当于|合)#{unit}。",
    toSmall: "#{word}(是|等于|相当于)多少{unit}？|(商人|妈妈|仓库里|小红)有#{word}，(合|是|折合)多少{unit}？",
    toLarge: "#{unit}(是|等于|相当于)多少{word}？|(商人|妈妈|仓库里|小红)有#{unit}，(合|是|折合)多少{word}？",
  },
};

export const ASKS: Record<Language, string> = {
  en: "(What is|How much is|What will be) (its|the) {result}?|(Find|Work out|Calculate) (its|the) {result}.|What {result} does it (get|have)?|How much (does it get|is due|does that come to)?",
  zh: "[它的]{result}(是|应该是|有)多少？|(求|计算|请算出)(它|这个{thing})的{result}。|(一共|应该|最后)(是|算|得)多少？",
};
