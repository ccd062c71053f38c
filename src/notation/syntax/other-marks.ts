// The punctuation that a model slips into while it writes Chinese, Japanese or Arabic.

/** Each by the mark that it stands for. */
const OTHER_MARKS = {
  ',': '，、､﹐،',
  '(': '（',
  ')': '）',
  '[': '［【',
  ']': '］】',
  '{': '｛',
  '}': '｝',
  ':': '：',
  '=': '＝',
  '?': '？؟',
  '!': '！',
  '<': '＜',
  '>': '＞',
  '+': '＋',
  '-': '－',
  '*': '＊',
  '&': '＆',
  '|': '｜',
};
const PLAIN_MARKS = new Map(
  Object.entries(OTHER_MARKS).flatMap(([plain, others]) =>
    [...others].map((other) => [other, plain]),
  ),
);
const OTHER_MARK = new RegExp(`[${[...PLAIN_MARKS.keys()].join('')}]`, 'g');

/** It has the same length. */
export function withPlainMarks(text: string): string {
  return text.replace(OTHER_MARK, (other) => PLAIN_MARKS.get(other) ?? other);
}
