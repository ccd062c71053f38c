import {defineLabels} from './labels.js';

export const mediaLabel = defineLabels({
  en: {video: 'Video', audio: 'Audio', notPlayable: 'This cannot be played.'},
  de: {video: 'Video', audio: 'Audio', notPlayable: 'Wiedergabe nicht möglich.'},
  es: {video: 'Vídeo', audio: 'Audio', notPlayable: 'No se puede reproducir.'},
  fr: {video: 'Vidéo', audio: 'Audio', notPlayable: 'Lecture impossible.'},
});

export const imageLabel = defineLabels({
  en: {image: 'Image'},
  de: {image: 'Bild'},
  es: {image: 'Imagen'},
  fr: {image: 'Image'},
});
