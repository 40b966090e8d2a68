import { LETTERS } from "./choices.js";
import { textToHtml } from "./html.js";
import { MANIFEST } from "./qti.js";
import { type QuestionKey, readNotes, toQuestion } from "./question.js";
import type { Chunks, Items, ProblemRecord } from "./types.js";
import { escapeXml, XML_HEADER } from "./xml.js";
import { writeArchive } from "./zip.js";

const IMS = "http://www.imsglobal.org";
const MATCH = `<responseProcessing template="${IMS}/question/qti_v2p1/rptemplates/match_correct"/>`;
const BOX = '<p><textEntryInteraction responseIdentifier="RESPONSE"/></p>';

const optionId = (at: number): string => LETTERS[at] ?? `option${at + 1}`;

function declaration(baseType: string, values: string[], several = false): string {
  const right = values.map((value) => `<value>${escapeXml(value)}</value>`).join("");
  const start = `<responseDeclaration identifier="RESPONSE" cardinality="${several ? "multiple" : "single"}" baseType="${baseType}">`;
  return `${start}${right && `<correctResponse>${right}</correctResponse>`}</responseDeclaration>`;
}

function withinTolerance(tolerance: string): string {
  const mode =
    tolerance === "0" ? 'toleranceMode="exact"' : `toleranceMode="absolute" tolerance="${tolerance} ${tolerance}"`;
  return `<responseProcessing><responseCondition><responseIf>
    <equal ${mode}><variable identifier="RESPONSE"/><correct identifier="RESPONSE"/></equal>
    <setOutcomeValue identifier="SCORE"><baseValue baseType="float">1</baseValue></setOutcomeValue>
  </responseIf></responseCondition></responseProcessing>`;
}

function keyXml(key: QuestionKey): [declaration: string, interaction: string, processing: string] {
  switch (key.kind) {
    case "number":
      return [declaration("float", [key.value]), BOX, withinTolerance(key.tolerance)];
    case "words":
      return [declaration("string", key.accepted), BOX, MATCH];
    case "none":
      return [declaration("string", []), '<extendedTextInteraction responseIdentifier="RESPONSE"/>', ""];
    case "choice": {
      const several = key.right.length > 1;
      const options = key.choices.map(
        (choice, at) => `<simpleChoice identifier="${optionId(at)}">${textToHtml(choice)}</simpleChoice>`,
      );
      const start = `<choiceInteraction responseIdentifier="RESPONSE" shuffle="false" maxChoices="${several ? 0 : 1}">`;
      return [
        declaration("identifier", key.right.map(optionId), several),
        `${start}${options.join("")}</choiceInteraction>`,
        MATCH,
      ];
    }
  }
}

function itemXml(record: ProblemRecord, identifier: string): string {
  const { name, category, feedback, text, key, notes } = toQuestion(record);
  const [response, interaction, processing] = keyXml(key);
  const noted = escapeXml(JSON.stringify({ ...readNotes(notes), category, feedback }));
  return `${XML_HEADER}<assessmentItem xmlns="${IMS}/xsd/imsqti_v2p1" identifier="${identifier}" title="${escapeXml(name)}" adaptive="false" timeDependent="false">
  ${response}
  <outcomeDeclaration identifier="SCORE" cardinality="single" baseType="float"><defaultValue><value>0</value></defaultValue></outcomeDeclaration>
  <itemBody>
    <rubricBlock view="author" class="reckoner"><p>${noted}</p></rubricBlock>
    <p>${textToHtml(text)}</p>
    ${interaction}
  </itemBody>
  ${processing}
</assessmentItem>
`;
}

function manifestXml(count: number): string {
  const resources = Array.from({ length: count }, (_, at) => {
    const href = `href="items/item${at + 1}.xml"`;
    return `    <resource identifier="resource${at + 1}" type="imsqti_item_xmlv2p1" ${href}><file ${href}/></resource>\n`;
  });
  return `${XML_HEADER}<manifest xmlns="${IMS}/xsd/imscp_v1p1" identifier="manifest">
  <metadata><schema>QTIv2.1 Package</schema><schemaversion>1.0.0</schemaversion></metadata>
  <organizations/>
  <resources>\n${resources.join("")}  </resources>
</manifest>
`;
}

export function writeQti(records: Items<ProblemRecord>): Chunks {
  async function* files(): AsyncGenerator<[string, string[]]> {
    let count = 0;
    for await (const record of records) yield [`items/item${++count}.xml`, [itemXml(record, `item${count}`)]];
    yield [MANIFEST, [manifestXml(count)]];
  }
  return writeArchive(files());
}
