import { useSignal } from "@preact/signals";
import { CircleHelp, Link, Moon, Sun } from "lucide-preact";
import type { JSX } from "preact";
import logo from "../logo.svg";
import { share } from "../state/address";
import { complain } from "../state/notice";
import { tab } from "../state/scene";
import { dark, switchTheme } from "../state/theme";
import { enterFields, withFields } from "../state/typing";
import { showTab } from "../state/views";
import { Button, Choice, IconButton } from "./controls";
import { Help } from "./Help";

export function TopBar(): JSX.Element {
  const helping = useSignal(false);
  return (
    <header class="top">
      <h1>
        <img src={logo} alt="" width={26} height={26} />
        leaper <small>playground</small>
      </h1>
      <Choice
        class="tabs"
        label="Board"
        value={tab.value}
        options={[
          ["maze", "Maze"],
          ["knight", "Knight"],
          ["heuristic", "Try a heuristic"],
        ]}
        mayChange={enterFields}
        onChange={showTab}
      />
      <div class="actions">
        <IconButton icon={CircleHelp} label="Help" onClick={() => (helping.value = true)} />
        <IconButton
          icon={dark.value ? Sun : Moon}
          label={dark.value ? "Light theme" : "Dark theme"}
          onClick={switchTheme}
        />
        <Button
          class="primary"
          icon={Link}
          label="Share"
          onClick={withFields(() => void share().catch(complain))}
        />
      </div>
      {helping.value && <Help onClose={() => (helping.value = false)} />}
    </header>
  );
}
