/** An agent for a channel, and the list of the actions and error reports that it is sent. */
export function recordingAgent() {
  const sent = [];
  const agent = {
    async submit({message}) {
      sent.push(message);
      return {outcome: 'answered'};
    },
    async send(message) {
      sent.push(message);
    },
    report(message) {
      sent.push(message);
    },
  };
  return {agent, sent};
}
