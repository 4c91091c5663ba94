namespace Discade.H7
{
    // SDMMC1 with its slot. Data moves only by its own DMA, which reaches nothing but AXI SRAM.
    public sealed class Sdmmc : Block
    {
        public Sdmmc(Board board, Func<bool> clockOn, Func<double> kernelHz, Memory axi, Cache cache)
            : base(board, "SDMMC1", 0x52007000, clockOn)
        {
            (this.kernelHz, this.axi, this.cache) = (kernelHz, axi, cache);
            wiring = board.Pins.Wire("SD card", "PC8-12 PD2", new PinSetup(PinMode.Alternate, 12, Pull.Up, Speed: 3));
            Detect = board.Pins.Wire("card detect", "PI8", PinSetup.Input(Pull.Up));
            commandDone = new Alarm(board, FinishCommand);
            dataDone = new Alarm(board, MoveData);
            dataTimer = new Alarm(board, () => Raise(DTIMEOUT));
            board.PowerOn += () => card?.Restart();
        }

        public Wiring Detect { get; }

        // When positive, the card is pulled in the middle of that many more sector writes.
        public int WritesUntilPulled { get; set; }

        // How long a card stays busy after a write.
        public long WriteTime { get; set; } = 1500 * Units.Us;

        // An empty path puts the last card back.
        public void Insert(string path)
        {
            Eject();
            card = new SdCard(Board, path != "" ? path : lastPath ?? throw new RequestException("name the card's image"),
                () => WriteTime);
            lastPath = card.Path;
            Detect.Pin.External = false;
        }

        public void Eject()
        {
            card?.Close();
            (card, Detect.Pin.External) = (null, null);
        }

        protected override void OnReset()
        {
            commandDone.Cancel();
            dataDone.Cancel();
            dataTimer.Cancel();
            restedAt = 0;
            Raise(0);
        }

        protected override uint Read(uint offset)
        {
            if(offset != STA)
            {
                return this[offset];
            }
            if(Busy)
            {
                Board.Time.Polled();
            }
            return this[STA].With(CPSMACT, Commanding).With(DPSMACT, dataDone.IsSet || dataTimer.IsSet);
        }

        protected override void Write(uint offset, uint value)
        {
            Require(offset is ICR or MASK || !Busy, "set up while it is busy");
            Require(offset < FIFO, "its FIFO is not modelled");
            this[offset] = value;
            if(offset == POWER)
            {
                poweredAt = Now;
            }
            else if(offset == ICR)
            {
                this[STA] &= ~value;
            }
            else if(offset == CMD && value.Bit(CPSMEN))
            {
                StartCommand();
            }
            Raise(0);
        }

        private double CardHz => kernelHz() / Math.Max(2 * this[CLKCR].Field(9, 0), 1);
        private bool Commanding => commandDone.IsSet || Now < restedAt;
        private bool Busy => Commanding || dataDone.IsSet || dataTimer.IsSet;
        private bool Reading => this[DCTRL].Bit(DTDIR);
        private int Length => (int)this[DLEN];

        private void Raise(uint flags)
        {
            this[STA] |= flags;
            Board.SetIrq(Irq, (this[STA] & this[MASK]) != 0);
        }

        private void StartCommand()
        {
            wiring.Require();
            Board.RequireRange("the card's clock", CardHz, 100 * Units.KHz,
                card?.BeingIdentified == true ? 400 * Units.KHz : 25 * Units.MHz);
            Require(this[POWER].Field(1, 0) == 3 && Now - poweredAt >= Units.Ms, "the card was given no time to wake");
            Require(this[CMD].Bit(CMDTRANS) == (this[CMD].Field(5, 0) is 17 or 18 or 24 or 25),
                "CMDTRANS goes with a data command, and no other");
            if(this[CMD].Bit(CMDTRANS))
            {
                CheckTransfer();
            }
            commandDone.After(Units.TimeOf(CommandClocks, CardHz));
        }

        private void CheckTransfer()
        {
            Require(cache.BothOn, "a cache was switched off for the card's sake");
            Require(this[IDMACTRL] == 1 && (this[DCTRL] & ~(1u << DTDIR)) == 0x90 && Length % SdCard.SectorBytes == 0,
                "the transfer is not whole sectors by DMA, with DTEN clear");
            Require(Reading == (this[CMD].Field(5, 0) < 24), "the data path runs against the command");
            Require(this[CLKCR].Field(15, 14) == 1 && card?.Wide != false, "it and the card are not both 4 bits wide");
            Board.RequireRange("the card's clock for data", CardHz, 20 * Units.MHz, 25 * Units.MHz);
            Require(Units.TimeOf(this[DTIMER], CardHz) >= (Reading ? 99 : 499) * Units.Ms, "a slow card would time out");
            Require(axi.Holds(this[IDMABASE0], Length) && this[IDMABASE0] % 4 == 0,
                $"its DMA cannot reach the memory at 0x{this[IDMABASE0]:X8}");
            if(Reading)
            {
                cache.RequireUncached(Name, this[IDMABASE0], Length);
            }
            else
            {
                cache.RequireCleaned(Name, this[IDMABASE0], Length);
            }
        }

        private void FinishCommand()
        {
            var (hasChecksum, awaited) = (true, this[CMD].Field(9, 8));
            var reply = card?.Answer(this[CMD].Field(5, 0), this[ARG], out hasChecksum);
            this[CMD] = this[CMD].With(CPSMEN, false);
            restedAt = Now + Units.TimeOf(RestClocks, CardHz);
            if(awaited == 0 || reply == null)
            {
                Raise(awaited == 0 ? CMDSENT : CTIMEOUT);
                return;
            }
            Require((awaited == 3) == (reply.Length > 1), "it waits for a reply of the wrong length");
            for(uint word = 0; word < reply.Length; word++)
            {
                this[RESP1 + 4 * word] = reply[word];
            }
            Raise(hasChecksum || awaited == 2 ? CMDREND : CCRCFAIL);
            if(this[CMD].Bit(CMDTRANS))
            {
                dataDone.After(AccessTime + Units.TimeOf(2 * Length, CardHz));
            }
        }

        private void MoveData()
        {
            for(uint done = 0; done < Length; done += SdCard.SectorBytes)
            {
                if(!MoveSector(this[IDMABASE0] + done))
                {
                    dataTimer.After(Units.TimeOf(this[DTIMER], CardHz));
                    return;
                }
            }
            Raise(DATAEND);
        }

        private bool MoveSector(uint address)
        {
            if(Reading)
            {
                var sector = card?.SendSector();
                axi.Write(address, sector ?? Array.Empty<byte>());
                return sector != null;
            }
            if(WritesUntilPulled > 0 && --WritesUntilPulled == 0)
            {
                Eject();
            }
            return card?.ReceiveSector(axi.Read(address, SdCard.SectorBytes)) == true;
        }

        private const uint POWER = 0, CLKCR = 4, ARG = 8, CMD = 0x0C, RESP1 = 0x14, DTIMER = 0x24, DLEN = 0x28,
            DCTRL = 0x2C, STA = 0x34, ICR = 0x38, MASK = 0x3C, IDMACTRL = 0x50, IDMABASE0 = 0x58, FIFO = 0x80;
        private const uint CCRCFAIL = 1 << 0, CTIMEOUT = 1 << 2, DTIMEOUT = 1 << 3, CMDREND = 1 << 6,
            CMDSENT = 1 << 7, DATAEND = 1 << 8;
        private const int CMDTRANS = 6, CPSMEN = 12, DTDIR = 1, DPSMACT = 12, CPSMACT = 13, Irq = 49;
        private const int CommandClocks = 104, RestClocks = 8;
        private const long AccessTime = 100 * Units.Us;

        private readonly Func<double> kernelHz;
        private readonly Memory axi;
        private readonly Cache cache;
        private readonly Wiring wiring;
        private readonly Alarm commandDone, dataDone, dataTimer;
        private SdCard card;
        private string lastPath;
        private long poweredAt, restedAt;
    }
}
