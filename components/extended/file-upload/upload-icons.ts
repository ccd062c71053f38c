import {html, type TemplateResult} from 'lit';

const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const uploadIcon = icon('M12 15V4M7 9l5-5 5 5M4 15v5h16v-5');
export const fileIcon = icon('M14 3H6v18h12V7zM14 3v4h4');
export const removeIcon = icon('M6 6l12 12M18 6 6 18');
export const cameraIcon = icon(
  'M3 7h4l2-3h6l2 3h4v13H3zM15.5 13a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0',
);
