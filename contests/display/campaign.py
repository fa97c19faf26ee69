from contests.display.region import Layout

DESK = Layout()
