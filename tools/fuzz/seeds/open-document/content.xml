<d><style name='h'><table-properties display='false'/></style><table name='Offer'><table-column number-columns-repeated='3'/><table-column visibility='collapse'/>
<table-row><table-cell><p>Item</p></table-cell><table-cell><p>Qty</p></table-cell><table-cell><p>Price</p></table-cell></table-row>
<table-row number-rows-repeated='2'><table-cell><p>Switch</p></table-cell><table-cell value-type='float' value='2' number-rows-spanned='2'/><table-cell value-type='currency' currency='EUR' value='9.5'/><covered-table-cell/></table-row></table></d>
