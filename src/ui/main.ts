// The page's script is also its worker's, so that the readers and generators stand in the file once.
import { serveErrands } from './platform/serve-errands';

if ('document' in self) void import('./start');
else serveErrands();
