import type { Random } from "../../../math/random.js";
import { chance } from "../chance.js";
import { asFraction, type Style, tidy } from "../numbers.js";
import type { Slots } from "../template.js";

const MEN =
  "小明 小刚 小强 小军 小华 小亮 小东 小林 小杰 小伟 小宇 小涛 明明 东东 亮亮 强强 乐乐 聪聪 淘气 李明 王刚 张华 刘洋 陈晨 赵磊 孙浩 王老师 李叔叔 张师傅 王大伯 刘爷爷 爸爸 哥哥 弟弟";
const WOMEN =
  "小红 小丽 小芳 小英 小兰 小梅 小玲 小云 小雪 小美 小燕 小敏 丽丽 芳芳 红红 兰兰 笑笑 婷婷 欢欢 王芳 李娜 张丽 刘梅 周敏 杨静 吴悦 李老师 王阿姨 张奶奶 妈妈 姐姐 妹妹";

export const PEOPLE = [...MEN.split(" ").map((name) => `${name}:m`), ...WOMEN.split(" ").map((name) => `${name}:f`)];

export const PHRASES: Slots = {
  inAll: "一共|一共|共|总共",
  many: "多少|多少|多少|多少|几",
  aside: "{A}今年#岁|{A}家离学校#千米|{A}家有#口人|{A}养了#条金鱼",
  idle: "||你知道这是为什么吗|它们是什么颜色的|这天是星期几|请你画一画|这件事发生在哪里|你有什么想法|那天天气怎么样",
  idleAboutActor: "{A}最喜欢什么颜色|{A}住在哪里|{A}为什么这样做|{A}心情怎么样|{A:p}好朋友是谁|{A}接下来去了哪里",
};

export const TIMES = [
  "第一天|第二天|第三天|第四天",
  "第一天|第二天|第三天|第四天",
  "上午|下午|晚上",
  "上午|下午",
  "昨天|今天",
  "上周|本周",
  "上个月|这个月",
  "去年|今年",
  "星期一|星期二|星期三|星期四|星期五",
  "星期六|星期日",
  "第一次|第二次|第三次",
  "第一周|第二周|第三周",
  "上学期|这学期",
];

const DIGITS = "零一二三四五六七八九";

function inWords(value: number): string {
  if (value < 10) return DIGITS[value];
  return `${value < 20 ? "" : DIGITS[Math.floor(value / 10)]}十${value % 10 ? DIGITS[value % 10] : ""}`;
}

export function numerals(random: Random): (value: number, style: Style) => string {
  const spelled = chance(random, 0.08);
  const bracketed = chance(random, 0.5);
  return (value, style) => {
    if (style === "percent") return `${tidy(value * 100)}%`;
    if (style === "money") return `${tidy(value)}元`;
    if (style === "times") return `${spelled && value === 2 ? "两" : tidy(value)}倍`;
    if (style === "tenths") {
      const digits = String(Math.round(value * 100)).replace(/0$/, "");
      return `${[...digits].map((digit) => DIGITS[Number(digit)]).join("")}折`;
    }
    if (style !== "fraction") return String(tidy(value));
    const [top, bottom] = asFraction(value) ?? [0, 1];
    if (spelled) return `${inWords(bottom)}分之${inWords(top)}`;
    return bracketed ? `(${top}/${bottom})` : `${top}/${bottom}`;
  };
}
