import { svelte } from '@sveltejs/vite-plugin-svelte';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

const app: ViteUserConfig = {
  // One inlined file is the only build that loads from file:// and in a sandboxed frame.
  plugins: [svelte(), viteSingleFile()],
  build: { modulePreload: false },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000 },
};

const command: ViteUserConfig = {
  // Its libraries are bundled in, so the package has no dependencies.
  ssr: { noExternal: true },
  build: {
    target: 'node20',
    emptyOutDir: false,
    assetsDir: 'command',
    rolldownOptions: { input: { mazewalk: 'src/cli/main.ts' } },
  },
};

// `vite build` writes the app, and `vite build --ssr` adds the command.
export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : app));
