import { mount } from 'svelte';
import App from './App.svelte';
import { keepForOffline } from './host';
import './style/index.css';

mount(App, { target: document.body });
if (import.meta.env.PROD) void keepForOffline();
