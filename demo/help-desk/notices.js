// What the store itself says. No model writes these, since they state what was decided.
import {updateComponents, updateDataModel} from 'a2ui-surface/agent';
import {REFUNDS} from './facts.js';

export const surfaceOf = (caseId) => `return_${caseId}`;

/** Words in a chat are Markdown, and the customer's own must show as they were written. */
const escapeMarkdown = (text) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

function refundWords({caseId, facts: {orderId}}, {reason, photo}) {
  return [
    `**Your refund of ₹${REFUNDS.get(orderId)} is on its way.**`,
    `We have accepted the return of order ${orderId}, and closed case ${caseId}.`,
    `Reason: ${reason}\nPhoto: ${photo}`,
  ].join('\n\n');
}

export function refundInWords(state) {
  const {reason, photo} = state.facts;
  const photoWords = photo.link ? `<${photo.link}>` : escapeMarkdown(photo.name ?? 'none');
  return refundWords(state, {reason: escapeMarkdown(reason), photo: photoWords});
}

/** A new root and one Text take the form's place. */
export function inPlaceOfForm({caseId}, text) {
  const records = [
    {id: 'root', component: 'Card', child: 'outcome'},
    {id: 'outcome', component: 'Text', text},
  ];
  return {messages: [updateComponents(surfaceOf(caseId), records)]};
}

/** On a surface the customer's words go in as data, which is never read as Markdown. */
export function refundInPlaceOfForm(state) {
  const {reason, photo} = state.facts;
  const outcome = {reason, photo: photo.link ?? photo.name ?? 'none'};
  const value = refundWords(state, {reason: '${/outcome/reason}', photo: '${/outcome/photo}'});
  const {messages} = inPlaceOfForm(state, {call: 'formatString', args: {value}});
  return {messages: [updateDataModel(surfaceOf(state.caseId), '/outcome', outcome), ...messages]};
}
