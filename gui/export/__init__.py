"""Pictures, decks, animations and tables, drawn by the same figures as the window.

What     subject.py is the scene to export; request.py and style.py are what is asked of it
Content  content.py makes its pages, frames and tables; python_code.py its code
Decks    deck.py takes slide_pages.py or scene_slides.py; slide_layout.py and words.py set them
Formats  png.py, svg.py, pdf*.py, gif.py and powerpoint*.py, through painting.py, which runs on
         the window's thread (window_thread.py)
Output   saving.py with file_names.py, and clipboard.py
Window   dialog.py, with options_form.py, choices.py and preview.py; progress.py; drag_recorder.py
"""
