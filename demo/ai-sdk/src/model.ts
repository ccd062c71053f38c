// A scripted model, so that the demo needs no key. Export any model of the AI SDK in its place.
import {simulateReadableStream} from 'ai';
import {MockLanguageModelV3} from 'ai/test';

const FORM = `Gladly. Who is it for?
<a2ui>
$/state = "Friday, 19:30, by the window"
root = Card(Column([title, state, name, book]))
title = Text("A table for two", "h3")
state = Text($/state)
name = TextField("Name", $/name, checks=[?required])
book = Button(Text("Book the table"), "primary", Event("book", {name: $/name}))
</a2ui>`;

const USAGE = {
  inputTokens: {total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0},
  outputTokens: {total: 0, text: 0, reasoning: 0},
};

function answerTo(request: string): string {
  const surfaceId = /surfaceId\W+(\w+)/.exec(request)?.[1];
  if (!surfaceId) return FORM;
  return `It is booked.\n<a2ui>\nsurface("${surfaceId}")\n$/state = "Booked for Friday, 19:30"\n</a2ui>`;
}

export const model = new MockLanguageModelV3({
  async doStream({prompt}) {
    const pieces = answerTo(JSON.stringify(prompt.at(-1))).match(/[^]{1,8}/g) ?? [];
    return {
      stream: simulateReadableStream({
        chunkDelayInMs: 15,
        chunks: [
          {type: 'text-start', id: 'text'},
          ...pieces.map((delta) => ({type: 'text-delta' as const, id: 'text', delta})),
          {type: 'text-end', id: 'text'},
          {type: 'finish', finishReason: {unified: 'stop', raw: 'stop'}, usage: USAGE},
        ],
      }),
    };
  },
});
