import {defineLabels} from '../../base/labels.js';

export const uploadLabel = defineLabels({
  en: {
    file: 'File', chooseFile: 'Choose a file', chooseFiles: 'Choose files', replaceFile: 'Replace the file', orDrop: 'or drop here',
    takePhoto: 'Take a photo', upTo: 'up to {size}', imageFiles: 'Images', videoFiles: 'Videos', audioFiles: 'Audio',
    cancelUpload: 'Cancel {name}', removeFile: 'Remove {name}', uploading: 'Uploading', uploaded: 'Uploaded', uploadFailed: 'Upload failed',
    wrongType: '{name} is not an accepted type. Accepted: {types}.', tooLarge: '{name} is larger than {size}.',
    emptyFile: '{name} is empty.', tooManyFiles: 'Not added: {names}. The limit is {count}.',
    noUpload: 'Files cannot be uploaded here: this page has no upload function.',
  },
  de: {
    file: 'Datei', chooseFile: 'Datei wählen', chooseFiles: 'Dateien wählen', replaceFile: 'Datei ersetzen', orDrop: 'oder hier ablegen',
    takePhoto: 'Foto aufnehmen', upTo: 'bis {size}', imageFiles: 'Bilder', videoFiles: 'Videos', audioFiles: 'Audio',
    cancelUpload: '{name} abbrechen', removeFile: '{name} entfernen', uploading: 'Wird hochgeladen', uploaded: 'Hochgeladen',
    uploadFailed: 'Hochladen fehlgeschlagen',
    wrongType: '{name} hat keinen erlaubten Typ. Erlaubt: {types}.', tooLarge: '{name} ist größer als {size}.',
    emptyFile: '{name} ist leer.', tooManyFiles: 'Nicht hinzugefügt: {names}. Das Limit ist {count}.',
    noUpload: 'Hochladen ist hier nicht möglich: Der Seite fehlt eine Upload-Funktion.',
  },
  es: {
    file: 'Archivo', chooseFile: 'Elige un archivo', chooseFiles: 'Elige archivos', replaceFile: 'Cambia el archivo', orDrop: 'o suelta aquí',
    takePhoto: 'Hacer una foto', upTo: 'hasta {size}', imageFiles: 'Imágenes', videoFiles: 'Vídeos', audioFiles: 'Audio',
    cancelUpload: 'Cancelar {name}', removeFile: 'Quitar {name}', uploading: 'Subiendo', uploaded: 'Subido', uploadFailed: 'Error al subir',
    wrongType: '{name} no es de un tipo admitido. Se admite: {types}.', tooLarge: '{name} supera {size}.',
    emptyFile: '{name} está vacío.', tooManyFiles: 'Sin añadir: {names}. El límite es {count}.',
    noUpload: 'Aquí no se pueden subir archivos: la página no tiene función de subida.',
  },
  fr: {
    file: 'Fichier', chooseFile: 'Choisir un fichier', chooseFiles: 'Choisir des fichiers', replaceFile: 'Remplacer le fichier',
    orDrop: 'ou déposer ici',
    takePhoto: 'Prendre une photo', upTo: 'jusqu’à {size}', imageFiles: 'Images', videoFiles: 'Vidéos', audioFiles: 'Audio',
    cancelUpload: 'Annuler {name}', removeFile: 'Retirer {name}', uploading: 'Envoi en cours', uploaded: 'Envoyé',
    uploadFailed: 'Échec de l’envoi',
    wrongType: '{name} n’est pas d’un type accepté. Types acceptés : {types}.', tooLarge: '{name} dépasse {size}.',
    emptyFile: '{name} est vide.', tooManyFiles: 'Non ajouté : {names}. La limite est de {count}.',
    noUpload: 'Impossible d’envoyer un fichier ici : la page n’a pas de fonction d’envoi.',
  },
});
