import { svelte } from '@sveltejs/vite-plugin-svelte';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // One inlined file is the only build that loads from file:// and in a sandboxed frame.
  plugins: [svelte(), viteSingleFile()],
  build: { modulePreload: false },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000 },
});
