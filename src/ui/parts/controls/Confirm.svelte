<!-- Asks before something is thrown away. -->
<script lang="ts">
  import Dialog from './Dialog.svelte';

  interface Props {
    question: string;
    consequence: string;
    deed: string;
    onconfirm: () => void;
    onclose: () => void;
  }
  const { question, consequence, deed, onconfirm, onclose }: Props = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Dialog title={question} width="24rem" {onclose}>
  <p>{consequence}</p>
  <div class="row">
    <button class="button primary" onclick={confirm}>{deed}</button>
    <button class="button" onclick={onclose}>Keep it</button>
  </div>
</Dialog>
