import { pick, shuffled } from "../../math/index.js";
import type { Language } from "../../text/index.js";
import type { Change } from "./draft.js";

const groups = (...lines: string[]): string[][] => lines.map((line) => line.split(" "));

export const ENGLISH_NAMES = groups(
  "Tom John Sam Mike Dan Fred Tim Jason Paul Jack Ben Mark James David Adam Omar Luis Kenji Peter Bob Leo Ravi Frank Henry",
  "Mary Sara Sarah Joan Sally Sandy Jessica Melanie Nancy Emma Amy Anna Lisa Emily Jane Maria Mia Lily Priya Alice Grace Nina",
);

/** Within a group, words may change places throughout a text, since no fact follows from which is which. */
const INTERCHANGEABLE: Record<Language, string[][]> = {
  en: ENGLISH_NAMES,
  zh: groups(
    "小明 小红 小华 小丽 小刚 小强 小军 小芳 小亮 小兰 小林 小东 小玲 小英 李明 王芳 张华 淘气 笑笑",
    "苹果 香蕉 橘子 桔子 葡萄 西瓜 草莓",
    "杨树 柳树 松树 柏树 槐树 杉树 桃树 杏树",
    "故事书 科技书 文艺书 连环画 漫画书",
    "篮球 足球 排球 皮球",
    "大米 面粉 黄豆 玉米",
    "黄瓜 茄子 萝卜 西红柿 土豆",
    "客车 轿车",
    "公路 水渠 铁路",
    "钢笔 圆珠笔 毛笔",
    "水泥 化肥 黄沙",
    "绳子 铁丝 电线 彩带",
    "商店 超市 商场",
  ),
};

/** Each of a group may stand for any other. */
const SYNONYMS: Record<Language, string[][]> = {
  en: [["in total", "altogether"], ...groups("bought purchased")],
  zh: groups(
    "一共 总共",
    "运来 运进 购进 买来",
    "卖出 售出",
    "用去 用掉",
    "行驶了 行了",
    "如果 假如",
    "同学们 学生们",
    "原来 原先",
    "正好 恰好 刚好",
  ),
};

function patternOf(words: string[], language: Language): RegExp {
  const any = words.toSorted((a, b) => b.length - a.length).join("|");
  return new RegExp(language === "en" ? `\\b(?:${any})\\b` : any, "g");
}

/** New names for people and things, and other words for the same thing. */
export const newWords: Change = (draft, { language, random }) => {
  let { text } = draft;
  for (const group of INTERCHANGEABLE[language]) {
    const others = shuffled(random, group);
    text = text.replace(patternOf(group, language), (word) => others[group.indexOf(word)]);
  }
  for (const group of SYNONYMS[language]) text = text.replace(patternOf(group, language), () => pick(random, group));
  return { ...draft, text };
};
