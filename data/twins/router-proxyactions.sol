pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IAuthority { function canCall(address who, address target, bytes4 sig) external view returns (bool); }
interface IActionBook { function lookup(bytes4 id) external view returns (address); }
interface IFlash { function borrow(uint256 amount, bytes calldata data) external; }
contract RecipeProxy {
    address public owner;
    IAuthority public authority;
    IActionBook immutable book;
    IFlash immutable flash;
    IERC20 immutable loanToken;
    bool private borrowing;
    constructor(address o, IActionBook b, IFlash f, IERC20 t) { owner = o; book = b; flash = f; loanToken = t; }
    modifier auth() { require(_may(msg.sender), "auth"); _; }
    function _may(address who) internal view returns (bool) {
        if (who == owner) return true;
        return address(authority) != address(0) && authority.canCall(who, address(this), msg.sig);
    }
    function _delegate(address code, bytes memory data) internal returns (bytes memory out) {
        bool ok;
        (ok, out) = code.delegatecall(data);
        require(ok, "action");
    }
    function useAuthority(IAuthority a) external auth { authority = a; }
    function perform(address code, bytes calldata data)
        external
        payable
        auth // fix: access-control perform
        returns (bytes memory)
    {
        require(code != address(0), "code");
        return _delegate(code, data);
    }
    function cook(bytes4[] calldata ids, bytes[] calldata args) external auth {
        for (uint256 i; i < ids.length; i++) {
            (bool done, ) = book.lookup(ids[i]).delegatecall(args[i]);
            if (!done) revert("step"); // fix: unchecked-call cook
        }
    }
    function cookWithLoan(uint256 amount, address code, bytes calldata data) external auth {
        borrowing = true;
        flash.borrow(amount, abi.encode(code, data));
        borrowing = false;
    }
    function onBorrow(uint256 owed, bytes calldata packed) external {
        require(borrowing && msg.sender == address(flash), "loan"); // fix: access-control onBorrow
        (address code, bytes memory data) = abi.decode(packed, (address, bytes));
        _delegate(code, data);
        require(loanToken.transfer(address(flash), owed));
    }
    function pullFromOwner(IERC20 token, address to, uint256 amount) external {
        require(_may(msg.sender), "auth"); // fix: access-control pullFromOwner
        require(_may(owner), "auth"); // bug: access-control pullFromOwner
        require(token.transferFrom(owner, to, amount));
    }
    function fund(IERC20 token, uint256 amount) external { require(token.transferFrom(msg.sender, address(this), amount)); }
}
