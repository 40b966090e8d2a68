import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "../../text/language.js";
import { en, type Words } from "./en.js";
import { zh } from "./zh.js";

export const WORDS: Record<Language, Words> = { en, zh };
export const LanguageContext = createContext<Language>("en");

export function useLanguage(): Language {
  return useContext(LanguageContext);
}

export function useWords(): Words {
  return WORDS[useLanguage()];
}

/** For a `lang` attribute, which picks the shapes of Han characters and a screen reader's voice. */
export function scriptOf(text: string): Language {
  return /\p{Script=Han}/u.test(text) ? "zh" : "en";
}
