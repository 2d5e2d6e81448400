"""One file for each public function, with the result that it returns."""
