import type { Story } from "../../types.js";

const PLOT = { "shape unit": "菜地,米|花坛,米|操场,米|草坪,米|桌布,分米|纸板,厘米|鱼塘,米|玻璃,分米|相框,厘米" };

/** Rows are the thing measured, the large unit and the small one. */
const CONVERSIONS: Record<number, string> = {
  7: "一个假期有,周,天",
  10: "一根木条长,分米,厘米|一根绳子长,米,分米",
  12: "一项工程的工期是,年,个月",
  24: "一次航行需要,天,小时",
  60: "一场演出长,小时,分钟|一段录音长,分钟,秒",
  100: "一根彩带长,米,厘米",
  1000: "一袋面粉重,千克,克|一堆煤重,吨,千克|一条路长,千米,米|一桶水有,升,毫升",
};

function conversionStory([factor, rows]: [string, string]): Story {
  return {
    model: `units${factor}`,
    weight: rows.split("|").length,
    cast: { "thing big little": rows },
    say: {
      large: ["{thing}#{big}", "合多少{big}"],
      small: ["{thing}#{little}", "(合|是)多少{little}"],
      mixed: ["", "如果再增加#extra{little}，{inAll}是多少{little}"],
      left: ["", "如果减少#extra{little}，还有多少{little}"],
      pieces: ["", "如果每#piece{little}分成一份，可以分成多少份"],
    },
  };
}

export const MEASURING_STORIES: Story[] = [
  ...Object.entries(CONVERSIONS).map(conversionStory),
  {
    model: "journey",
    weight: 6,
    cast: { "mover speed": "一辆汽车,40-90|一列火车,80-200|一艘轮船,18-45|一辆货车,35-75|一辆客车,50-95" },
    intro: "{mover}从甲地开往乙地",
    say: {
      route: ["全程#千米", "全程是多少千米"],
      speed: ["[平均]每小时行#千米|速度是每小时#千米", "平均每小时行多少千米"],
      distance: ["#time小时行了#千米", "#time小时(能|可以)行多少千米"],
      time: ["已经行了#小时", "行#distance千米需要{many}小时"],
      rest: ["这时离乙地还有#千米", "这时离乙地还有多少千米"],
      farther: ["", "照这样的速度，#time2小时能行多少千米"],
      both: ["", "如果再以每小时#speed2千米的速度行#time2小时，{inAll}行了多少千米"],
      backTime: ["", "如果每小时行#speed2千米，行同样的路程需要{many}小时"],
    },
  },
  {
    model: "twoMovers",
    weight: 4,
    cast: { "one two": "甲车,乙车|客车,货车|快车,慢车|小汽车,卡车" },
    intro: "{one}和{two}同时从甲、乙两地(相对开出|相向而行)",
    say: {
      apart: ["两地相距#千米", "两地相距多少千米"],
      fast: ["{one}每小时行#千米"],
      slow: ["{two}每小时行#千米", "{two}每小时行多少千米"],
      time: ["经过#小时相遇", "经过{many}小时相遇"],
      gap: ["", "相遇时{one}比{two}多行多少千米"],
    },
  },
  {
    model: "jointWork",
    weight: 4,
    cast: {
      job: "一项工程|修一条路|加工一批零件|挖一条水渠|录入一份稿件",
      "one two": "甲,乙|甲队,乙队|师傅,徒弟",
      unit: "天|小时",
    },
    intro: "{job}",
    say: {
      alone: ["{one}单独做[需要]#{unit}完成"],
      alone2: ["{two}单独做[需要]#{unit}完成", "{two}单独做需要多少{unit}"],
      together: ["{one}和{two}合作#{unit}完成", "{one}和{two}合作，{many}{unit}可以完成"],
    },
  },
  {
    model: "crew",
    weight: 3,
    cast: { "worker verb item cl": "名工人,加工,零件,个|台机器,生产,玩具,件|台织布机,织,布,米|辆卡车,运,货物,吨" },
    say: {
      workers: ["有#{worker}"],
      rate: ["每{worker}每天{verb}{item}#{cl}", "平均每{worker}每天{verb}多少{cl}"],
      days: ["{inAll}工作了#天", "需要多少天"],
      daily: ["", "每天{inAll}{verb}多少{cl}"],
      output: ["{inAll}{verb}{item}#{cl}", "{inAll}{verb}{item}多少{cl}"],
      days2: ["", "如果改用#workers2{worker}，完成同样的任务需要多少天"],
    },
  },
  {
    model: "rectangle",
    weight: 4,
    cast: PLOT,
    intro: "一个长方形{shape}",
    say: {
      length: ["长[是]#{unit}", "长是多少{unit}"],
      width: ["宽[是]#{unit}", "宽是多少{unit}"],
      lead: ["长比宽多#{unit}"],
      around: ["周长是#{unit}", "它的周长是多少{unit}|绕它一圈是多少{unit}"],
    },
  },
  {
    model: "rectangle",
    topic: "area",
    weight: 4,
    cast: PLOT,
    intro: "一个长方形{shape}",
    say: {
      length: ["长[是]#{unit}", "长是多少{unit}"],
      width: ["宽[是]#{unit}", "宽是多少{unit}"],
      lead: ["长比宽多#{unit}"],
      price: ["每平方{unit}的造价是$#"],
      area: ["面积是#平方{unit}", "它的面积是多少平方{unit}|求它的面积"],
      coverCost: ["", "总造价是多少元"],
    },
  },
  {
    model: "square",
    cast: PLOT,
    intro: "一个正方形{shape}",
    say: { side: ["边长是#{unit}", "边长是多少{unit}"], around: ["周长是#{unit}", "它的周长是多少{unit}"] },
  },
  {
    model: "square",
    topic: "area",
    cast: PLOT,
    say: { side: ["一个正方形{shape}的边长是#{unit}"], area: ["", "它的面积是多少平方{unit}"] },
  },
  {
    model: "square",
    topic: "volume",
    cast: PLOT,
    say: { side: ["一个正方体的棱长是#{unit}"], volume: ["", "它的体积是多少立方{unit}"] },
  },
  {
    model: "triangle",
    cast: PLOT,
    intro: "一个三角形{shape}",
    say: {
      base: ["底是#{unit}"],
      height: ["高是#{unit}", "高是多少{unit}"],
      area: ["面积是#平方{unit}", "它的面积是多少平方{unit}"],
    },
  },
  {
    model: "triangle",
    cast: PLOT,
    intro: "一个梯形{shape}",
    say: {
      top: ["上底是#{unit}"],
      base: ["下底是#{unit}"],
      height: ["高是#{unit}"],
      trapezoid: ["", "它的面积是多少平方{unit}"],
    },
  },
  {
    model: "circle",
    cast: PLOT,
    say: {
      radius: ["一个圆形{shape}的半径是#{unit}"],
      diameter: ["一个圆形{shape}的直径是#{unit}"],
      around: ["", "它的周长是多少{unit}"],
    },
  },
  {
    model: "circle",
    topic: "area",
    cast: PLOT,
    say: { radius: ["一个圆形{shape}的半径是#{unit}"], area: ["", "它的面积是多少平方{unit}"] },
  },
  {
    model: "circle",
    topic: "volume",
    cast: PLOT,
    say: { radius: ["一个圆柱的底面半径是#{unit}"], height: ["高是#{unit}"], volume: ["", "它的体积是多少立方{unit}"] },
  },
  {
    model: "box",
    weight: 4,
    cast: { "shape unit": "水池,米|鱼缸,分米|木块,厘米|纸箱,分米|沙坑,米" },
    intro: "一个长方体{shape}",
    say: {
      length: ["长#{unit}，宽#width{unit}"],
      floor: ["底面积是#平方{unit}"],
      height: ["高#{unit}", "高是多少{unit}"],
      volume: ["体积是#立方{unit}", "它的体积是多少立方{unit}"],
    },
  },
];
