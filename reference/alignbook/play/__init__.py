"""The book's interactive figures. The browser passes events in, and shows the HTML it gets back."""
