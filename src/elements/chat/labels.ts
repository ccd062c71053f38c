import {defineLabels} from '../../../components/base/labels.js';

export const chatLabel = defineLabels({
  en: {
    conversation: 'Conversation', messageBox: 'Message', writeMessage: 'Write a message', send: 'Send', stop: 'Stop',
    you: 'You:', agent: 'Agent:', answering: 'The agent is answering', answerCut: 'The answer was cut off.',
  },
  de: {
    conversation: 'Unterhaltung', messageBox: 'Nachricht', writeMessage: 'Nachricht schreiben', send: 'Senden', stop: 'Anhalten',
    you: 'Sie:', agent: 'Agent:', answering: 'Der Agent antwortet', answerCut: 'Die Antwort wurde abgebrochen.',
  },
  es: {
    conversation: 'Conversación', messageBox: 'Mensaje', writeMessage: 'Escribe un mensaje', send: 'Enviar', stop: 'Detener',
    you: 'Tú:', agent: 'Agente:', answering: 'El agente está respondiendo', answerCut: 'La respuesta se ha interrumpido.',
  },
  fr: {
    conversation: 'Conversation', messageBox: 'Message', writeMessage: 'Écrire un message', send: 'Envoyer', stop: 'Arrêter',
    you: 'Vous :', agent: 'Agent :', answering: 'L’agent répond', answerCut: 'La réponse a été interrompue.',
  },
});
