/**
 * All that the frame round a learner's program does: it starts the worker, and passes messages both ways. It is
 * kept as text, since two policies name it by its hash.
 */
export const SANDBOX_SCRIPT = `onmessage = ({ data, ports: [port] }) => {
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
  worker.onmessage = ({ data }) => port.postMessage(String(data));
  worker.onerror = () => port.postMessage(null);
  port.onmessage = ({ data }) => worker.postMessage(data);
};`;
