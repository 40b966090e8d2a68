import { ReckonerError } from "../math/errors.js";
import type { Fields, RowOptions } from "./types.js";

const ID = "id questionid problemid itemid qid uid idnumber iindex 编号 题目编号 试题编号 題目編號 編號";
const TEXT = `questiontext problemtext wordproblem question problem questionstem stem prompt questions problems body
  题目 题干 题目内容 试题内容 试题 问题 应用题 题面 題目 題幹 問題 試題`;
const EXPRESSION = "expression equation formula numbersentence 算式 列式 表达式 公式 方程 表達式";
const KEY =
  "answerkey correctanswer rightanswer expectedanswer expected 正确答案 标准答案 参考答案 正確答案 標準答案 參考答案";
const TOLERANCE = "tolerance errormargin 误差 允许误差 容差 誤差";
const CHOICES = "choices options 选项 選項";

/** Each field's usual column names, as `plainName` spells them. Where a file has several, the earliest wins. */
const NAMES = {
  problems: {
    id: ID,
    // The data sets that have these three keep a tokenised copy under `text`.
    text: `rawtext originaltext squestion text ${TEXT}`,
    expression: `newequation ${EXPRESSION} lequations working`,
    answer: `answer ans key ${KEY} finalanswer lsolutions answers result 答案 得数 结果`,
    unit: "unit units 单位 單位",
    choices: CHOICES,
    correctChoice: "correctchoice correctoption correct 正确选项 正確選項",
    tolerance: TOLERANCE,
    hasFigure: "hasfigure 有图 含图",
    picture: "picture image figure diagram imageurl 图片 配图 插图 圖片",
  },
  grading: {
    id: `id responseid submissionid ${ID}`,
    pupil: "pupil student pupilname studentname name pupilid studentid learner 姓名 学生 学生姓名 学号 學生 學號",
    // A bare "answer" is the pupil's beside a key column, and the key beside a response column.
    key: `key ${KEY} ${EXPRESSION} answer 答案`,
    response: `response pupilanswer studentanswer pupilsanswer studentsanswer pupilresponse studentresponse working
      submission 学生答案 学生作答 作答 回答 解答 學生答案 answer 答案`,
    problem: `problem text ${TEXT}`,
    tolerance: TOLERANCE,
    choices: CHOICES,
  },
};

/** For each field that a file has, the name of its column. Options in columns of their own are fields A to H. */
export type Mapping = Record<string, string | undefined>;

function plainName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=.)\((?:required|optional|必填|选填)\)|[\s\u200b_.:*?'’-]/g, "");
}

const ALIASES = Object.fromEntries(
  Object.entries(NAMES).map(([kind, fields]) => [
    kind,
    Object.entries(fields).map(([field, names]) => [field, names.split(/\s+/)] as const),
  ]),
);

/** The letter of a column that holds one option: "A", "Option B", "选项C", "choice 4". */
function choiceLetter(name: string): string | undefined {
  const match = /^(?:(?:option|choice|选项|選項)([a-h1-8])|([a-h])(?:选项|選項)?)$/.exec(plainName(name));
  const mark = match?.[1] ?? match?.[2];
  return mark && ("ABCDEFGH"[Number(mark) - 1] ?? mark.toUpperCase());
}

export function checkColumnOptions({ kind = "problems", columns = {} }: RowOptions): void {
  const unknown = Object.keys(columns).find((field) => !Object.hasOwn(NAMES[kind], field));
  if (unknown === undefined) return;
  const fields = Object.keys(NAMES[kind]).join(", ");
  throw new ReckonerError("usage", `"${unknown}" is not a field that a column can hold. The fields are ${fields}.`);
}

export function mapColumns(names: string[], { kind = "problems", columns = {} }: RowOptions): Mapping {
  const free = new Map<string, string>();
  for (const name of names) if (!free.has(plainName(name))) free.set(plainName(name), name);
  const mapping: Mapping = {};
  const take = (field: string, alias: string | undefined): void => {
    if (alias === undefined || !free.has(alias)) return;
    mapping[field] = free.get(alias);
    free.delete(alias);
  };
  for (const [field, name] of Object.entries(columns)) take(field, plainName(name));
  for (const [field, aliases] of ALIASES[kind]) {
    if (field in columns) continue;
    take(
      field,
      aliases.find((alias) => free.has(alias)),
    );
  }
  if (kind === "grading" && !mapping.response && mapping.key && /^(?:answer|答案)$/.test(plainName(mapping.key))) {
    return { ...mapping, key: undefined, response: mapping.key };
  }
  for (const name of free.values()) {
    const letter = choiceLetter(name);
    if (letter) mapping[letter] ??= name;
  }
  return mapping;
}

/** `mapColumns` for row after row. Rows nearly always repeat the names of the one before. */
export function columnMapper(options: RowOptions): (fields: Fields) => Mapping {
  let last: string[] = [];
  let mapping: Mapping = {};
  return (fields) => {
    const names = Object.keys(fields);
    if (names.length !== last.length || names.some((name, index) => name !== last[index])) {
      mapping = mapColumns(names, options);
      last = names;
    }
    return mapping;
  };
}

/** Whether a row of cells is the header of the kind of table that the caller expects. */
export function isHeader(cells: string[], options: RowOptions): boolean {
  const mapping = mapColumns(cells, options);
  if (Object.keys(options.columns ?? {}).some((field) => !mapping[field])) return false;
  if (options.kind === "grading") return mapping.response !== undefined;
  return options.kind === "problems" ? mapping.text !== undefined : Object.keys(mapping).length > 0;
}

export function missingHeader(name: string, cells: string[], options: RowOptions): ReckonerError {
  const mapping = mapColumns(cells, options);
  const asked = Object.entries(options.columns ?? {}).find(([field]) => !mapping[field]);
  const wanted = options.kind === "grading" ? "response" : "text";
  const found = cells.slice(0, 12).map((cell) => JSON.stringify(cell.length > 30 ? `${cell.slice(0, 30)}…` : cell));
  const cause = asked
    ? `${name} has no column named "${asked[1]}".`
    : `${name} has no header with a "${wanted}" column. Add one, or say which column holds the ${wanted}.`;
  return new ReckonerError("columns", `${cause} Its first full row is ${found.join(", ")}.`);
}
