// Reads the facts of a return from a form or from words. Each reader gives `{facts, refusal}`:
// what it could use, and a sentence that says why it could not use the rest.

/** In rupees, by order id. */
export const REFUNDS = new Map([['BBS-1042', 349]]);
export const REASONS = new Map([
  ['damaged', 'Damaged'],
  ['wrong_book', 'Wrong book'],
  ['not_needed', 'Not needed'],
]);

const FACTS = ['orderId', 'reason', 'photo'];
const LONGEST_REASON = 200;
const LONGEST_FILE_NAME = 100;
const ORDER_ID = /\bBBS-\d{1,12}\b/i;
/** A link ends before the punctuation of its sentence. */
const LINK = /https?:\/\/[^\s<>]{1,500}(?<![.,!?)])/;
const CANCEL =
  /^(please |i want to )?cancel( (it|that|(the|my|this) (return|case)))?(,? please)?[.!]*$/i;
const NO_PHOTO = /\b(no|without an?|(don['’]t|do not) have an?) (photo|picture)\b/i;
const BARE_NO = /^(no|none|skip)[.!]*$/i;

export const isCancel = (text) => CANCEL.test(text.trim());

export const firstMissing = (facts) => FACTS.find((fact) => !facts[fact]);

function readOrderId(text) {
  const orderId = ORDER_ID.exec(text)?.[0].toUpperCase();
  if (!orderId) {
    return {refusal: 'I cannot find an order id in that. One looks like BBS-1042.'};
  }
  if (!REFUNDS.has(orderId)) {
    return {refusal: `I cannot find the order ${orderId}. Please check your invoice.`};
  }
  return {facts: {orderId}};
}

function readReason(text) {
  const reason = text.trim().replace(/\s+/g, ' ');
  if (!/\p{L}/u.test(reason)) return {refusal: 'I need the reason in words.'};
  if (reason.length > LONGEST_REASON) {
    return {refusal: `That is too long. A reason can have ${LONGEST_REASON} characters.`};
  }
  return {facts: {reason}};
}

function readPhoto(text) {
  const link = LINK.exec(text)?.[0];
  if (link) return {facts: {photo: {link}}};
  if (NO_PHOTO.test(text) || BARE_NO.test(text.trim())) return {facts: {photo: {}}};
  return {refusal: 'That is not a link. A link starts with `https://`.'};
}

const READERS = {orderId: readOrderId, reason: readReason, photo: readPhoto};

/** `asked` is the fact that the open question is about, if there is one. */
export function readWords(text, asked) {
  if (asked) return READERS[asked](text);
  // The form requires a photo, so a customer who has none goes on in words.
  return NO_PHOTO.test(text) ? {facts: {photo: {}}} : {};
}

/** The kit cannot check a reference to a file, so it is looked up among the uploads. */
function readUpload(reference, photos) {
  if (!reference) return {};
  if (!photos.has(reference.id)) return {refusal: 'Your photo did not reach us.'};
  return {facts: {photo: {name: String(reference.name).slice(0, LONGEST_FILE_NAME)}}};
}

export function readForm({orderId = '', reason = '', photo}, photos) {
  const choice = String([reason].flat()[0] ?? '');
  const readings = [
    readOrderId(String(orderId)),
    readReason(REASONS.get(choice) ?? choice),
    readUpload(photo, photos),
  ];
  // The form's values take the place of earlier ones, even if they are refused.
  const cleared = {orderId: undefined, reason: undefined};
  return {
    facts: Object.assign(cleared, ...readings.map(({facts}) => facts)),
    refusal: readings.find(({refusal}) => refusal)?.refusal,
  };
}
