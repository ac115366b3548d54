import { mount } from 'svelte';
import App from './App.svelte';
import { keepForOffline } from './host';
import './theme.css';

mount(App, { target: document.body });
if (import.meta.env.PROD) void keepForOffline();
