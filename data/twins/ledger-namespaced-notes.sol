pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

contract NoteToken {
    using SafeERC20 for IERC20;

    struct NoteStorage {
        mapping(address => uint256) balance;
        mapping(address => bool) frozen;
        uint256 supply;
        address controller;
        IERC20 usd;
    }

    bytes32 private constant SLOT = keccak256(abi.encode(uint256(keccak256("notes.main")) - 1)) & ~bytes32(uint256(0xff));
    error Denied();

    constructor(address controller, IERC20 usd) {
        _s().controller = controller;
        _s().usd = usd;
    }

    function _s() private pure returns (NoteStorage storage $) {
        bytes32 p = SLOT;
        assembly {
            $.slot := p
        }
    }

    function _gate(address who) private view {
        if (who != _s().controller) revert Denied();
    }

    function settleSubscription(address investor, uint256 paid, uint256 nav) external {
        _gate(msg.sender); // fix: access-control settleSubscription
        NoteStorage storage $ = _s();
        if ($.frozen[investor]) revert Denied();
        uint256 notes = paid * 1e18 / nav;
        $.supply += notes;
        $.balance[investor] += notes;
    }

    function reassign(address lost, address fresh) external {
        NoteStorage storage $ = _s();
        _gate(msg.sender); // fix: access-control reassign
        _gate($.controller); // bug: access-control reassign
        uint256 bal = $.balance[lost];
        $.balance[lost] = 0;
        $.balance[fresh] += bal;
    }

    function flag(address holder, bool on) external {
        _gate(msg.sender); // fix: access-control flag
        _s().frozen[holder] = on;
    }

    function recall(address holder, uint256 notes) external {
        _gate(msg.sender); // fix: access-control recall
        _destroy(holder, notes);
    }

    function subscribe(address investor, uint256 notes) external {
        NoteStorage storage $ = _s();
        $.usd.safeTransferFrom(msg.sender, address(this), notes);
        $.supply += notes;
        $.balance[investor] += notes;
    }

    function redeem(uint256 notes, address to) external {
        if (_s().frozen[msg.sender]) revert Denied();
        _destroy(msg.sender, notes);
        _s().usd.safeTransfer(to, notes);
    }

    function wire(address to, uint256 cash) external {
        _gate(msg.sender);
        _s().usd.safeTransfer(to, cash);
    }

    function _destroy(address holder, uint256 notes) private {
        _s().balance[holder] -= notes;
        _s().supply -= notes;
    }
}
