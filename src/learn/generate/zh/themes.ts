import type { Theme } from "../types.js";

const GIVES = "送给{B:n}|送给{B:n}|分给同学";
const KEPT = { gains: "买了|买来|得到了|{B}>送给{him}", losses: `丢了|${GIVES}` };
const EATEN = { gains: "买了|买来|{B}>送给{him}", losses: `吃了|吃掉了|${GIVES}` };
const USED = { gains: "买了|买来|领到", losses: `用了|用去|${GIVES}` };
const SOLD = { gains: "运来|购进|进了", losses: "卖出|卖了|售出|运走" };
const TEAMS = "甲队:n|乙队:n|丙队:n|丁队:n";
const CLASSES = "甲班:n|乙班:n|丙班:n|丁班:n";
const SHOPS = "甲商店:n|乙商店:n|丙商店:n";
const FARMERS = "王大伯:m|李大叔:m|张奶奶:f|刘阿姨:f";

function things(unit: string, nouns: string): string {
  return nouns.replace(/[^|]+/g, (noun) => `${unit} ${noun}`);
}

/** Things that come and go by themselves in the first of `places`. */
function crowd(items: string, places: string, arrive: string, leave: string, most: number): Theme {
  const events = (verbs: string) => verbs.replace(/[^|]+/g, ">$&");
  return { items, who: "", places, gains: events(arrive), losses: events(leave), most };
}

// biome-ignore format: one setting a line
export const THEMES: Theme[] = [
  { items: things("张", "邮票|卡片|画片|贴纸|明信片"), ...KEPT, does: "收集了", packs: "套|包", most: 400 },
  { items: things("颗", "红珠子|蓝珠子|黄珠子|绿珠子"), all: "珠子", ...USED, packs: "袋|盒", most: 300 },
  { items: things("个", "红气球|黄气球|蓝气球|花气球"), all: "气球", ...KEPT, packs: "包|束", most: 99 },
  { items: things("本", "故事书|科技书|漫画书|童话书|连环画"), all: "书", gains: "买了|借来|{B}>送给{him}", losses: "捐了|借给{B:n}|送给{B:n}", does: "看了", packs: "包|套", most: 99 },
  { items: things("支", "铅笔|钢笔|圆珠笔|彩笔|蜡笔"), all: "笔", ...USED, packs: "盒|捆", places: "书包里|文具盒里|抽屉里", most: 80 },
  { items: things("本", "练习本|笔记本|图画本"), all: "本子", ...USED, packs: "包|捆", most: 80 },
  { items: things("张", "红纸|黄纸|彩纸|白纸"), ...USED, packs: "包|叠", most: 300 },
  { items: things("块", "饼干|巧克力|蛋糕|月饼|奶糖"), ...EATEN, packs: "盒|袋|包", most: 99 },
  { items: things("个", "苹果|梨|桃子|橘子|芒果|柿子"), all: "水果", ...EATEN, does: "摘了", packs: "筐|袋|箱", most: 200 },
  { items: things("个", "包子|饺子|粽子|馒头|汤圆"), gains: "做了|买了", losses: `吃了|${GIVES}`, packs: "盘|袋", most: 120 },
  { items: things("朵", "红花|黄花|紫花|蓝花"), all: "花", gains: "做了|买了", losses: GIVES, packs: "束", most: 150 },
  { items: things("只", "纸鹤|纸船|纸青蛙"), gains: "折了|做了", losses: `弄丢了|${GIVES}`, packs: "串", most: 200 },
  { items: things("个", "贝壳|海螺|海星"), gains: "捡了|找到了", losses: `丢了|${GIVES}`, packs: "袋", most: 99 },
  { items: things("条", "鲤鱼|鲫鱼|草鱼"), all: "鱼", gains: "钓了|买了", losses: `放生了|卖了|${GIVES}`, most: 50 },
  { items: "元 钱", measure: "money", gains: "得到了|攒了|{B}>给了{him}", losses: "买书用去|买文具花了|买零食用了|捐了|借给{B:n}", most: 300 },
  { items: "元 钱", measure: "money", gains: "存入|收入", losses: "取出|交房租用去|买家电花了", most: 9000 },
  { items: "元 钱", measure: "money", who: CLASSES, does: "捐了|筹集了|节约了", most: 2000 },
  { items: things("只", "鸡|鸭|鹅|兔|羊"), who: FARMERS, gains: "买来|买了", losses: "卖了|卖出", does: "养了", packs: "笼", most: 900 },
  { items: things("千克", "白菜|萝卜|土豆|黄瓜|西红柿"), all: "蔬菜", measure: "stuff", who: FARMERS, gains: "收了|采摘了", losses: "卖了|运走", most: 3000 },
  { items: things("千克", "大米|面粉|黄豆|玉米"), all: "粮食", measure: "stuff", who: "学校食堂:n|饭店:n|工厂食堂:n", gains: "买来|运来", losses: "吃了|用去", most: 2000 },
  { items: things("吨", "水泥|黄沙|石子|钢材"), measure: "stuff", who: "甲工地:n|乙工地:n|丙工地:n", gains: "运来|购进", losses: "用去|运走", most: 600 },
  { items: things("吨", "小麦|稻谷|化肥"), measure: "stuff", who: "甲仓库:n|乙仓库:n|丙仓库:n", gains: "运进|调入", losses: "运出|调出", most: 900 },
  { items: things("箱", "苹果|香蕉|橙子|葡萄"), all: "水果", who: "水果店:n|超市:n|批发市场:n", ...SOLD, packs: "车", most: 600 },
  { items: things("台", "电视机|冰箱|洗衣机|空调|电脑"), all: "电器", who: SHOPS, ...SOLD, most: 900 },
  { items: things("件", "衬衫|毛衣|外套|羽绒服"), all: "衣服", who: SHOPS, ...SOLD, packs: "箱|包", most: 900 },
  { items: things("瓶", "果汁|牛奶|矿泉水|汽水"), all: "饮料", who: "小卖部:n|超市:n|便利店:n", ...SOLD, packs: "箱", most: 900 },
  { items: things("本", "文艺书|科技书|工具书|故事书"), all: "书", who: "图书馆:n|阅览室:n|图书角:n", gains: "买来|新进", losses: "借出|捐出", packs: "包|箱", most: 5000 },
  { items: things("个", "足球|篮球|排球|皮球"), all: "球", who: "学校:n|体育馆:n|少年宫:n", gains: "买来|添置了", losses: "借出|报废了", packs: "筐|箱", most: 200 },
  { items: things("米", "红绳|彩带|铁丝|花布"), measure: "stuff", gains: "买了|买来", losses: "用去|剪去", most: 200 },
  { items: things("棵", "杨树|柳树|松树|槐树"), all: "树", who: CLASSES, does: "栽了|种了|浇了", packs: "行", most: 400 },
  { items: things("个", "易拉罐|塑料瓶|废电池"), who: CLASSES, does: "收集了|回收了", packs: "袋", most: 900 },
  { items: "米 路", measure: "distance", who: TEAMS, does: "修了|铺了", most: 3000 },
  { items: "米 水渠", measure: "distance", who: TEAMS, does: "挖了|修了", most: 900 },
  { items: "个 零件", who: "王师傅:m|李师傅:m|张师傅:f|赵师傅:m", does: "加工了|生产了|做了", packs: "箱", most: 900 },
  { items: "千米", measure: "distance", who: "客车:n|货车:n|小汽车:n|摩托车:n", does: "行了|行驶了", most: 600 },
  { items: "米", measure: "distance", does: "跑了|游了|走了", most: 2000 },
  { items: "页 书", does: "看了|读了", most: 200 },
  { items: things("道", "口算题|应用题|填空题|选择题"), all: "题", does: "做了|做对了|完成了", packs: "组", most: 99 },
  { items: things("个", "大字|生字|单词"), does: "写了|学了", packs: "行|页", most: 200 },
  { items: "下", does: "跳了|拍了|踢了", most: 200 },
  { items: "分", does: "得了", most: 99 },
  { items: things("张", "成人票|儿童票|学生票"), all: "票", who: "电影院:n|动物园:n|科技馆:n", does: "售出|卖了", most: 3000 },
  { items: things("只", "蝴蝶|蜻蜓|蜜蜂|小鸟"), does: "看到了|画了", places: "在公园里|在河边|在校园里", most: 60 },
  crowd(things("只", "麻雀|燕子|喜鹊|鸽子"), "树上|屋顶上|电线上", "飞来了|飞来", "飞走了", 99),
  crowd(things("只", "鸭子|天鹅|青蛙"), "池塘里|岸上|草地上", "游来了|来了", "游走了|离开了", 80),
  crowd("名 乘客", "公交车上|地铁上|渡船上", "上来了|到站上来", "下去了|到站下去", 80),
  crowd(things("名", "男生|女生"), "操场上|教室里|图书室里", "来了|跑来", "走了|离开了", 200),
  crowd(things("辆", "小汽车|货车|客车|面包车"), "停车场里|车库里|路边", "开来了|开进", "开走了|开出", 300),
  crowd(things("只", "山羊|绵羊|白兔|黑兔"), "草地上|山坡上|围栏里", "跑来了|来了", "跑走了|回家了", 150),
  crowd(things("条", "红金鱼|花金鱼|黑金鱼"), "鱼缸里|水池里|水桶里", "放入|放进了", "捞出|捞走了", 80),
  crowd(things("个", "鸡蛋|鸭蛋|鹅蛋"), "篮子里|冰箱里|纸箱里", "放入|放进了", "拿走了|取出", 150),
  crowd("名 游客", "公园里|博物馆里|广场上", "来了|进来", "离开了|走了", 5000),
];
