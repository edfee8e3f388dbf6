import type { Device, TransferCodeReply } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { createTransferCode, signDeviceOut } from "../../api/accounts.ts";
import { commonText } from "../../text/common.ts";
import { writeDate } from "../../text/format.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Fault } from "../../ui/Fault.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { useAction } from "../../ui/use-action.ts";
import { accountText } from "./text.ts";

function DeviceRow({ device, onChange }: { device: Device; onChange(): void }): VNode {
  const text = accountText();
  const removing = useAction(() => signDeviceOut(device.id).then(onChange));
  const seen = writeDate(device.seenAt, { dateStyle: "medium" });
  return (
    <li>
      <div>
        <bdi>{device.name ?? text.unknownDevice}</bdi>
        <small>{device.isCurrent ? text.thisDevice : text.seen(seen)}</small>
        <Fault code={removing.fault} />
      </div>
      {!device.isCurrent && (
        <button type="button" class="button" aria-disabled={removing.isRunning} onClick={removing.run}>
          {text.removeDevice}
        </button>
      )}
    </li>
  );
}

export function DevicesCard({ devices, onChange }: { devices: Device[]; onChange(): void }): VNode {
  const text = accountText();
  const [transfer, setTransfer] = useState<TransferCodeReply | null>(null);
  const adding = useAction(async () => setTransfer(await createTransferCode()));
  const close = (): void => {
    setTransfer(null);
    onChange();
  };
  return (
    <section class="card">
      <h2>{text.devices}</h2>
      <ul class="devices">
        {devices.map((device) => (
          <DeviceRow key={device.id} device={device} onChange={onChange} />
        ))}
      </ul>
      <Fault code={adding.fault} />
      <button type="button" class="button" aria-disabled={adding.isRunning} onClick={adding.run}>
        {text.addDevice}
      </button>
      {transfer && (
        <Dialog title={text.addDevice} onClose={close}>
          <p>{text.transferSteps}</p>
          <QrCode text={transfer.url} label={text.qr} />
          <p class="secret-code" translate={false}>
            {transfer.code}
          </p>
          <p class="small-print">{text.transferLasts}</p>
          <button type="button" class="button" onClick={close}>
            {commonText().close}
          </button>
        </Dialog>
      )}
    </section>
  );
}
