// Two sets are published as a file of questions and a file of answers. These join them, byte for byte as pinned.

export interface Rebuild {
  /** The pinned files whose text `make` is given, in this order. */
  from: string[];
  make(texts: string[]): string;
}

type AnswerSheet = Record<string, { answer: string; equation: string }>;

/** Line n of MathQA's questions goes with entry n + 8194 of its answers. */
const MATHQA_OFFSET = 8194;

function joined(questions: string, sheet: AnswerSheet, firstId: number): { id: number; rest: string }[] {
  return questions
    .trimEnd()
    .split(/\r?\n/)
    .map((question, index) => {
      const { answer, equation } = sheet[firstId + index];
      const [text, working, key] = [question, `x=${equation.trim()}`, answer].map((cell) => JSON.stringify(cell));
      return { id: firstId + index, rest: `"original_text": ${text}, "equation": ${working}, "ans": ${key}` };
    });
}

function idsIn(json: string): Set<number> {
  return new Set(Array.from(json.matchAll(/"id": ?"(\d+)"/g), ([, id]) => Number(id)));
}

function math23k(split: "train" | "valid" | "test"): Rebuild {
  const sources = ["question_CH.txt", "test_answersheet_Math23.json", "math23k_test.json", "valid23k_processed.json"];
  return {
    from: sources.map((file) => `math23k/source/${file}`),
    make([questions, answers, test, valid]) {
      const sheet = Object.fromEntries(
        (JSON.parse(answers) as AnswerSheet[]).flatMap((entry) => Object.entries(entry)),
      );
      const [testIds, validIds] = [idsIn(test), idsIn(valid)];
      return joined(questions, sheet, 1)
        .filter(({ id }) => split === (testIds.has(id) ? "test" : validIds.has(id) ? "valid" : "train"))
        .map(({ id, rest }) => `{"id": "${id}", ${rest}}\n`)
        .join("");
    },
  };
}

export const REBUILDS: Record<string, Rebuild | undefined> = {
  "math23k/train.jsonl": math23k("train"),
  "math23k/valid.jsonl": math23k("valid"),
  "math23k/test.jsonl": math23k("test"),
  "mathqa/train-partial.jsonl": {
    from: ["mathqa/source/mathQA_question-1.txt", "mathqa/source/answersheet.json"],
    make: ([questions, answers]) =>
      joined(questions, JSON.parse(answers), 1 + MATHQA_OFFSET)
        .map(({ id, rest }) => `{"id": ${id}, ${rest}}\n`)
        .join(""),
  },
};
