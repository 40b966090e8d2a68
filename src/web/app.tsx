import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Language } from "../text/language.js";
import type { Engine } from "./engine.js";
import { usePreference } from "./hooks.js";
import { type Exercise, GradeView } from "./views/grade.js";
import { SolveView } from "./views/solve.js";
import { LanguageContext, WORDS } from "./words/index.js";

interface Props {
  engine: Engine;
  /** The third section: a server has a bank, and the static site checks a file. */
  section: "bank" | "keys";
  sectionView: ComponentChildren;
  /** Stands above every section. */
  banner: ComponentChildren;
}

function useFragment(): string {
  const [fragment, setFragment] = useState(location.hash.slice(1));
  useEffect(() => {
    const follow = (): void => setFragment(location.hash.slice(1));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return fragment;
}

function skipToContent(): void {
  document.querySelector<HTMLElement>("main > div:not([hidden]) :is(textarea, input, button)")?.focus();
}

export function App({ engine, section, sectionView, banner }: Props): VNode {
  const spoken = navigator.language.startsWith("zh") ? "zh" : "en";
  const [language, setLanguage] = usePreference<Language>("language", ["en", "zh"], spoken);
  const [theme, setTheme] = usePreference("theme", ["light", "dark"], "system");
  const [exercise, setExercise] = useState<Exercise>();
  const words = WORDS[language];
  const tabs = ["solve", "grade", section] as const;
  const fragment = useFragment();
  const tab = tabs.find((name) => name === fragment) ?? "solve";
  const isDark = theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
  // A section is made when it is first opened, and then kept, so that leaving it loses no text and stops no import.
  const [opened] = useState(new Set<string>());
  opened.add(tab);

  useLayoutEffect(() => {
    document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
    document.documentElement.dataset.theme = theme;
    document.title = `${words.tabs[tab]} · Reckoner`;
  }, [language, theme, tab]);

  function gradeOn(chosen: Exercise): void {
    setExercise(chosen);
    location.hash = "grade";
  }

  const views = [
    <SolveView key="solve" engine={engine} onGrade={gradeOn} />,
    <GradeView key="grade" engine={engine} exercise={exercise} />,
    sectionView,
  ];
  const other = language === "en" ? "zh" : "en";
  return (
    <LanguageContext.Provider value={language}>
      <button type="button" class="skip" onClick={skipToContent}>
        {words.skip}
      </button>
      <header class="masthead">
        <a class="brand" href="#solve">
          <img src="./icon.svg" alt="" width="30" height="30" />
          Reckoner
        </a>
        <nav aria-label={words.sections}>
          {tabs.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === tab ? "page" : undefined}>
              {words.tabs[name]}
            </a>
          ))}
        </nav>
        <div class="settings">
          <button type="button" class="quiet" lang={other} onClick={() => setLanguage(other)}>
            {other === "zh" ? "中文" : "English"}
          </button>
          <button
            type="button"
            class="quiet theme"
            aria-label={words.dark}
            title={words.dark}
            aria-pressed={isDark}
            onClick={() => setTheme(isDark ? "light" : "dark")}
          />
        </div>
      </header>
      <main>
        {banner}
        {tabs.map((name, index) => (
          <div key={name} class="view" hidden={name !== tab}>
            <div class="intro">
              <h1>{words[name].title}</h1>
              <p>{words[name].lead}</p>
            </div>
            {opened.has(name) && views[index]}
          </div>
        ))}
      </main>
      <footer>
        <p>{words.caveat}</p>
        {section === "keys" && <p>{words.inBrowser}</p>}
      </footer>
    </LanguageContext.Provider>
  );
}
