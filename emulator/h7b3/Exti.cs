namespace Discade.H7
{
    // Interrupts from edges on pins, with the SYSCFG registers that choose each line's port.
    public sealed class Exti : Block
    {
        public Exti(Board board, Func<bool> syscfgOn) : base(board, "EXTI", 0x58000000) =>
            syscfg = new Block(board, "SYSCFG", 0x58000400, syscfgOn);

        // Puts a part's level on a pin.
        public void Drive(Pin pin, bool? level)
        {
            var (line, before) = (int.Parse(pin.Name.Substring(2)), pin.Level == true);
            pin.External = level;
            var port = syscfg[EXTICR + (uint)line / 4 * 4] >> line % 4 * 4 & 0xF;
            if(pin.Name[1] == 'A' + port && (pin.Level == true) != before && this[before ? FTSR : RTSR].Bit(line))
            {
                Write(SWIER, 1u << line);
            }
        }

        protected override void Write(uint offset, uint value)
        {
            switch(offset)
            {
            case SWIER: this[PR] |= value & this[IMR]; break;
            case PR: this[PR] &= ~value; break;
            default: this[offset] = value; break;
            }
            foreach(var (irq, lines) in Irqs)
            {
                Board.SetIrq(irq, (this[PR] & this[IMR] & lines) != 0);
            }
        }

        private const uint RTSR = 0, FTSR = 4, SWIER = 8, IMR = 0x80, PR = 0x88, EXTICR = 8;

        private static readonly (int, uint)[] Irqs = { (6, 1), (7, 2), (8, 4), (9, 8), (10, 0x10), (23, 0x3E0), (40, 0xFC00) };

        private readonly Block syscfg;
    }
}
