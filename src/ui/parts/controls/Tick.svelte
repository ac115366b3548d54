<script lang="ts">
  interface Props {
    label: string;
    isOn: boolean;
    disabled?: boolean;
    onchange: (isOn: boolean) => void;
  }

  const { label, isOn, disabled = false, onchange }: Props = $props();
</script>

<label data-repeats>
  <input
    type="checkbox"
    checked={isOn}
    {disabled}
    onchange={({ currentTarget }) => onchange(currentTarget.checked)}
  />
  {label}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    width: fit-content;
    min-height: 2rem;
    font-size: var(--text-control);
    break-inside: avoid;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    margin: 0;
  }
</style>
