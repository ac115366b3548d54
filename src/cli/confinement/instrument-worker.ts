// Rewrites one JavaScript program. It is confined too, since a small program can take a great deal of time and memory.
import { instrument } from '../../teaching/programs/javascript/instrument';

const post = postMessage;

self.onmessage = ({ data }: MessageEvent<Parameters<typeof instrument>>) =>
  post(JSON.stringify(instrument(...data)));
