// The public data sets, each a folder of pinned files.
import { ReckonerError } from "../../math/errors.js";
import { PINNED_FILES, type PinnedFile } from "./pinned-files.js";
import { REBUILDS } from "./rebuild.js";

export interface DataSet {
  name: string;
  credit: string;
  licence: string;
  /** False for a selection that cannot be made again from its source. It can only be copied, with `--from`. */
  downloadable: boolean;
  files: PinnedFile[];
}

const NONE = "none stated";

const CREDITS: Record<string, [credit: string, licence: string]> = {
  math23k: ["Wang, Liu and Shi 2017", NONE],
  "mawps-sumc": ["Koncel-Kedziorski et al. 2016; folds by Wang et al. 2022", NONE],
  "mawps-single": ["Koncel-Kedziorski et al. 2016; folds by Jie et al. 2022", NONE],
  "mawps-raw": ["Koncel-Kedziorski et al. 2016", NONE],
  svamp: ["Patel et al. 2021", "MIT; its training file holds ASDiv-A, CC BY-NC 4.0"],
  asdiv: ["Miao et al. 2020", "CC BY-NC 4.0"],
  gsm8k: ["Cobbe et al. 2021", "MIT"],
  mathqa: ["Amini et al. 2019", NONE],
  ape210k: ["Zhao et al. 2020", "that of OpenNMT-py, by its README"],
  cm17k: ["Qin et al. 2021", NONE],
  paramawps: ["Raiyan et al. 2023", "MIT, and CC BY-NC-SA 4.0 by its README"],
  tinygsm: ["Liu et al. 2023, by way of ThomasVuNguyen/TinyGSM-Filter", "MIT"],
  "gsm8k-zh": ["liuliAI/Deepseek-R1 and NJUNLP/QAlign", NONE],
  mathwell: ["Christ et al. 2024, bryanchrist/MATHWELL", "GPL-3.0"],
  "gsm8k-aug": ["Deng et al. 2023, by way of tsrigo/annotated-coconut-pytorch", "MIT"],
  edumath: ["bryanchrist/EDUMATH", "GPL-3.0"],
  dmath: ["Kim et al. 2023, JiwooKimAR/dmath", "MIT"],
  "solving-biases": ["Opedal et al. 2024, eth-lre/solving-biases", NONE],
  problemathic: ["Anantheswaran et al. 2024, him1411/problemathic", "MIT"],
  "sg-primary": ["TDungDoan2006/Math-Word-Problem-Generation-and-Evaluation-Using-Large-Language-Models", NONE],
  "tal-scq5k": ["TAL Education Group 2023, math-eval/TAL-SCQ5K", "MIT"],
  "llm-math-solver": ["percent4/llm_math_solver", NONE],
  mathcamps: ["Mishra et al. 2024, gpoesia/mathcamps", "MIT"],
};

export const DATA_SETS: DataSet[] = Object.entries(CREDITS).map(([name, [credit, licence]]) => {
  const files = PINNED_FILES.filter(({ file }) => file.startsWith(`${name}/`));
  return { name, credit, licence, files, downloadable: files.every(({ file, source }) => source || REBUILDS[file]) };
});

/** `mawps` is its three sets, and `all` is every set that can be downloaded. */
export function findSets(names: string[]): DataSet[] {
  const found = names.flatMap((written) => {
    const wanted = written.toLowerCase();
    const sets = DATA_SETS.filter(({ name, downloadable }) =>
      wanted === "all" ? downloadable : name === wanted || (wanted === "mawps" && name.startsWith("mawps-")),
    );
    if (sets.length > 0) return sets;
    const known = DATA_SETS.map(({ name }) => name).join(", ");
    throw new ReckonerError("usage", `There is no set "${written}". Give all, mawps, or one of: ${known}.`);
  });
  return [...new Set(found)];
}
